"""The account that `update` ends with."""

from collections.abc import Iterator, Sequence

from mathhammer.results.inputs import InputChange
from mathhammer.results.update import FactionUpdate, Update

_LINES = 30  # of changes, and of notes, among all the factions
_LONGEST = 60  # characters of a figure's two values


def account(update: Update, *, in_full: bool) -> Iterator[str]:
    """Yields its lines. Unless `in_full`, each faction has only its share of them."""
    taken = [each for each in update.factions if not each.skipped]
    changed = [each for each in taken if each.changes or each.notes]
    most = None if in_full else max(1, _LINES // max(1, 2 * len(changed)))
    for faction in changed:
        yield _heading(faction)
        changes = sorted(
            faction.changes, key=lambda change: (bool(change.figure), _is_long(change))
        )
        yield from _some([str(c) if in_full else _in_short(c) for c in changes], most, "change")
        yield from _some([f"Note: {note}" for note in faction.notes], most, "note")
    if same := [each.name for each in taken if each not in changed]:
        yield f"No changes: {', '.join(same)}."
    skipped: dict[tuple[str, str | None], list[str]] = {}
    for faction in update.factions:
        if faction.skipped:
            skipped.setdefault((faction.date, faction.before), []).append(faction.name)
    for (date, before), names in skipped.items():
        why = f"the file ({date}) is older than the data in use ({before})"
        yield f"Skipped, since {why}: {', '.join(names)}."
    if skipped:
        yield "Your data for those is newer, so nothing is needed. --force takes older files."
    yield str(update)
    if taken:
        yield f"The data is from Game Datacards, and is kept in {update.folder}"


def _heading(faction: FactionUpdate) -> str:
    dates = f"{faction.before} → " if faction.before not in (None, faction.date) else ""
    return f"{faction.name} ({dates}{faction.date})"


def _some(lines: Sequence[str], most: int | None, what: str) -> Iterator[str]:
    yield from (f"  {line}" for line in lines[:most])
    if more := len(lines) - len(lines[:most]):
        yield f"  … and {more:,} more {what}{'s' * (more > 1)}"


def _is_long(change: InputChange) -> bool:
    return bool(change.figure) and len(f"{change.before}{change.after}") > _LONGEST


def _in_short(change: InputChange) -> str:
    if not _is_long(change):
        return str(change)
    how = "added" if change.before is None else "removed" if change.after is None else "changed"
    return f"{change.subject}: {change.figure} {how}"
