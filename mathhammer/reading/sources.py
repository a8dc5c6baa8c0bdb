"""What can stand where a file does: a profile file, a list, standard input or datasheets."""

from pathlib import Path

LIST_SUFFIXES = (".ros", ".rosz", ".json", ".txt")
STANDARD_INPUT = "-"
DATASHEET, FACTION = "datasheet:", "faction:"  # as in `datasheet:Orks/Boyz` and `faction:Necrons`


def after(prefix: str, path: Path) -> str | None:
    """Returns the name that follows DATASHEET or FACTION, if `path` starts with it."""
    text = path.as_posix()
    return text[len(prefix) :].strip(" \"'“”‘’") if text.lower().startswith(prefix) else None


def is_in_a_pack(path: Path) -> bool:
    return path.as_posix().lower().startswith((DATASHEET, FACTION))


def is_a_file(path: Path) -> bool:
    return not is_in_a_pack(path) and str(path) != STANDARD_INPUT


def is_an_army(path: Path) -> bool:
    return path.suffix.lower() in LIST_SUFFIXES or not is_a_file(path)
