"""Which data a real unit's figures came from, and whom they are owed to."""

from collections.abc import Iterable
from typing import NamedTuple

# In the words that the sources' licences ask for.
CREDIT = (
    "Real units' figures are from Game Datacards (https://github.com/game-datacards/datasources), "
    "and are powered by Wahapedia (https://wahapedia.ru). Powered by 40kdc-data "
    "(https://40kdc.alpacasoft.dev), by Alpaca Software and the 40kdc contributors; converted and "
    "changed, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)."
)
SHORT_CREDIT = "Powered by Wahapedia, Game Datacards and 40kdc-data."


class DataVersion(NamedTuple):
    edition: str
    date: str  # as 2026-11-23, or empty if it is not known
    source: str

    @property
    def day(self) -> str:
        return self.date or "an unknown date"

    def __str__(self) -> str:
        return f"{self.edition} data of {self.day}"


def oldest(versions: Iterable[DataVersion | None]) -> DataVersion | None:
    """An answer is only as current as the oldest of its figures."""
    return min(filter(None, versions), key=lambda version: version.date, default=None)


def as_json(version: DataVersion | None) -> dict[str, dict[str, str | None]]:
    """Returns the field that a result has if a side came from a pack."""
    return {"data": version._asdict() | {"date": version.date or None}} if version else {}
