"""Text as people type and save it."""

import json
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, quoted, suggestion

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
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def tidy(text: str) -> str:
    """Text that is safe to show, on one line. A name is kept in this form."""
    if len(text) > limits.TEXT:
        raise TooLargeError(f"{quoted(text)} is longer than {limits.TEXT:,} characters.")
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    if _CONTROLS.search(text.replace("\r", "")):
        raise InputError(f"{quoted(text)} holds a control character. Remove it.")
    return unicodedata.normalize("NFC", " ".join(text.split()))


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


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        near = [p.name for p in path.parent.glob("*.*")] if path.parent.is_dir() else []
        cure = suggestion(path.name, near[:2000], "Check the path.")
        raise InputError(f"{shown(path)}: no such file. {cure}") from None
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise InputError(f"{shown(path)}: cannot be read ({why}).") from None
    if len(data) > most:
        raise TooLargeError(f"{shown(path)}: larger than {most // 10**6} MB, which is the limit.")
    return data


def decoded(data: bytes) -> str:
    return data.decode(json.detect_encoding(data))


def read_text(path: Path) -> str:
    data = read_bytes(path)
    try:
        return decoded(data)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{shown(path)}:{line}: this is not UTF-8 text. Save the file as UTF-8."
        ) from None
