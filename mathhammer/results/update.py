"""What `update` did to each faction."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from mathhammer.results.attack import JSON_FORMAT
from mathhammer.results.inputs import InputChange


class FactionUpdate(Struct, frozen=True):
    name: str
    before: str | None  # the date of the data that was in use
    date: str  # of the file
    skipped: bool = False  # the file is older than the data in use
    changes: tuple[InputChange, ...] = ()
    notes: tuple[str, ...] = ()  # what was kept as it was, or could not be read


class Update(Struct, frozen=True):
    """What an update changed. After a reset, it has no edition and no factions."""

    folder: str
    edition: str | None = None
    factions: tuple[FactionUpdate, ...] = ()

    @property
    def changes(self) -> tuple[InputChange, ...]:
        return tuple(change for faction in self.factions for change in faction.changes)

    def to_dict(self) -> dict[str, Any]:
        """Returns what `--format json` prints."""
        factions = [
            asdict(f) | {"changes": list(map(asdict, f.changes)), "notes": list(f.notes)}
            for f in self.factions
        ]
        return {
            "format": JSON_FORMAT,
            "folder": self.folder,
            "edition": self.edition,
            "factions": factions,
        }

    def __str__(self) -> str:
        if not self.edition:
            return "The data that comes with mathhammer is in use."
        taken, changes = sum(not each.skipped for each in self.factions), len(self.changes)
        if not taken:
            return "Nothing was updated."
        factions = f"{taken} faction{'s' * (taken != 1)}"
        return (
            f"Updated {factions} of {self.edition}, with {changes:,} change{'s' * (changes != 1)}."
        )
