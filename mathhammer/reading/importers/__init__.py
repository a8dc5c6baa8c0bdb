"""Real armies: datasheets, text lists and the rosters of list builders."""

from pathlib import Path

LIST_SUFFIXES = (".ros", ".rosz", ".json", ".txt")
STANDARD_INPUT = "-"
# These stand wherever a file can: `datasheet:"Orks/Boyz"`, `faction:Necrons`.
DATASHEET, FACTION = "datasheet:", "faction:"
UNKNOWN_RULES = "Its own rules"  # among what is not matched, if the table of effects lacks a unit

VERSION = "1.4.5"  # of wh40kdc, that reading its records and the corrections are written for
SOURCE = f"wh40kdc {VERSION}"
# In the words that the data's licence asks for: in full for files and pages, and for a terminal.
CREDIT = (
    f"Figures from {SOURCE}, which can lag behind the game. Powered by 40kdc-data "
    "(https://40kdc.alpacasoft.dev), by Alpaca Software and the 40kdc contributors; converted and "
    "corrected, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)."
)
SHORT_CREDIT = (
    f"Figures from {SOURCE} (CC BY 4.0). Powered by 40kdc-data: https://40kdc.alpacasoft.dev"
)


def after(prefix: str, path: Path) -> str | None:
    """The name that follows DATASHEET or FACTION, if `path` starts with it."""
    text = path.as_posix()
    return text[len(prefix) :].strip(" \"'“”‘’") if text.lower().startswith(prefix) else None


def is_a_file(path: Path) -> bool:
    return (
        not path.as_posix().lower().startswith((DATASHEET, FACTION)) and str(path) != STANDARD_INPUT
    )


def is_an_army(path: Path) -> bool:
    return path.suffix.lower() in LIST_SUFFIXES or not is_a_file(path)
