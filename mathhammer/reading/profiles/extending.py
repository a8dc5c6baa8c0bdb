"""Follows `extends:` from a patch to the file that it is based on, and on down the chain."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, quoted
from mathhammer.reading.profiles.army import Army
from mathhammer.reading.profiles.files import (
    FILE_KEYS,
    FORMAT,
    ProfileFile,
    check_format,
    profiles_in,
)
from mathhammer.reading.sources import is_a_file, is_an_army
from mathhammer.reading.text import key, shown, tidy
from mathhammer.reading.yaml_tree import FileError, Node, Problems, parse_yaml, read_yaml


def with_bases(root: Node, path: Path, open_army: Callable[[Path], Army]) -> ProfileFile:
    """The file as it would be if it were written out in full."""
    chain, army = {path: root}, None
    while named := _extends(root):
        try:
            base = _base_path(named, list(chain))
            root, army = _imported(base, open_army) if is_an_army(base) else (read_yaml(base), None)
            chain[base] = root
        except FileError:
            raise
        except InputError as error:
            raise named.error(f"extends: {error}") from None
    if len(chain) == 1:
        return profiles_in(root, path)
    from mathhammer.reading.profiles.patching import patched

    *patches, foundation = chain
    for patch in reversed(patches):
        profiles_in(root, foundation)  # raises, unless it is a profile file
        check_format(chain[patch], FORMAT)
        root = patched(root, chain[patch])
    return replace(profiles_in(root, path), bases=tuple(chain)[1:], based_on=army)


def _extends(root: Node) -> Node | None:
    entries = Problems().named(root, "a file")
    return next((node for name, _, node in entries if FILE_KEYS.get(key(name)) == "extends"), None)


def _base_path(named: Node, chain: list[Path]) -> Path:
    text = tidy(named.text("extends")).replace("\\", "/")
    if not text:
        raise InputError("name the file that this one changes, as in extends: codex.yaml")
    if not is_a_file(Path(text)):
        raise InputError(f"{quoted(text)} is not a file. Save it with `mathhammer import` first.")
    base = chain[-1].parent / (Path(text).expanduser() if text.startswith("~/") else text)
    if os.path.realpath(base) in map(os.path.realpath, chain):
        cycle = " extends ".join(map(shown, (*chain, base)))
        raise InputError(f"this is a cycle: {cycle}. One of them must stand on its own.")
    if len(chain) > limits.NESTING:
        raise InputError(f"more than {limits.NESTING} files extend one another. Join some.")
    return base


def _imported(path: Path, open_army: Callable[[Path], Army]) -> tuple[Node, Army]:
    """A roster is patched in the form that `mathhammer import` gives it."""
    from mathhammer.reading.profiles.writing import to_yaml

    army = open_army(path)
    return parse_yaml(to_yaml(army), f"{shown(path)} (as imported)"), army
