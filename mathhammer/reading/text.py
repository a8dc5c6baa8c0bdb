"""Text as people type and save it."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, located, quoted, suggestion
from mathhammer.reading.bundled import BUNDLED

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "utf_16_le", "utf_16_be"]
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("−‐‑‒–—", "-"),
        **dict.fromkeys("‘’‚′´`", "'"),
        **dict.fromkeys("“”„″«»", '"'),
        **dict.fromkeys("\u200b\ufeff\u00ad"),
        "×": "x",
    }
)
_NOT_IN_KEYS = re.compile(r"[\s_'`\"-]+")
_ACCENTS = re.compile("(?<=[a-zA-Z])[\u0300-\u036f]+")
_CONTROLS = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]"


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """Text that is safe to show, on one line. A name is kept in this form."""
    if len(text) > limits.TEXT:
        raise TooLargeError(f"{quoted(text)} is longer than {limits.TEXT:,} characters.")
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    if not text.isprintable() and re.search(_CONTROLS, text.replace("\r", "")):
        raise InputError(f"{quoted(text)} holds a control character. Remove it.")
    return unicodedata.normalize("NFC", " ".join(text.split()))


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """With typographic signs turned into those on the keyboard."""
    text = tidy(text)
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_PLAIN))


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What two spellings of a name share: case, accents, hyphens and spaces don't matter."""
    if not name.isascii():
        name = _ACCENTS.sub("", unicodedata.normalize("NFKD", name.translate(_PLAIN)))
    return _NOT_IN_KEYS.sub("", name.casefold())


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    parts, start = [], 0
    for match in separator.finditer(text):
        before = text[: match.start()]
        if before.count("[") <= before.count("]"):
            parts.append(text[start : match.start()].strip())
            start = match.end()
    return [*parts, text[start:].strip()]


def shown(path: Path) -> str:
    """A path for a message."""
    return "".join(c if c.isprintable() else "?" for c in str(path))


def unreadable_kind(path: Path) -> InputError:
    kind = f"{path.suffix.lower()} files" if path.suffix else "a file without a suffix"
    return InputError(
        f"{shown(path)}: mathhammer does not read {kind}. It reads profiles (.yaml), rosters "
        "(.ros, .rosz, .json) and lists as text (.txt)."
    )


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file, located(shown(path)):
            return read_at_most(file, most)
    except FileNotFoundError:
        near = [p.name for p in path.parent.glob("*.*")] if path.parent.is_dir() else []
        cure = suggestion(path.name, near[:2000], "Check the path.")
        raise InputError(f"{shown(path)}: no such file. {cure}") from None
    except InputError:
        raise
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise InputError(f"{shown(path)}: cannot be read ({why}).") from None


def read_at_most(file: BinaryIO, most: int) -> bytes:
    if len(data := file.read(most + 1)) > most:
        raise TooLargeError(f"larger than {most // 10**6} MB, which is the limit.")
    return data


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Lists are mostly names and signs, which the library would otherwise take for noise.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    if not readings:
        raise InputError("this is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    # Nearly any bytes are Windows-1252, and none are UTF-8 by chance. Only UTF-16 has zeros.
    likely = sorted(readings, key=lambda r: (r.encoding != "utf_8", r.encoding != "cp1252"))
    return min(map(str, likely), key=lambda text: "\0" in text)


def read_text(path: Path) -> str:
    if path.is_relative_to(BUNDLED) and path.is_file():  # known to be UTF-8, which saves an import
        return path.read_text("utf-8")
    data = read_bytes(path)
    with located(shown(path)):
        return decoded(data)
