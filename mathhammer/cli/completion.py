"""Shell completion of names and abilities. It is imported only when a shell asks for it.

Names are offered with hyphens for spaces, which reads the same and needs no quotes.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from typer.models import ParameterInfo

from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.model.effects import VOCABULARY, Parameter
from mathhammer.reading.notation.effects import read_ability
from mathhammer.reading.questions.library import SUFFIXES
from mathhammer.reading.questions.options import read_options
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.sources import FACTION, LIST_SUFFIXES

_FIGURES = {Parameter.ROLL: "4+", Parameter.BONUS: "+1", Parameter.PENALTY: "-1"}


def sides(incomplete: str) -> list[str]:
    """The user's and the bundled profiles, datasheets, factions and files."""
    names: list[str] = []
    factions: list[str] = []
    with suppress(InputError):
        reader = Reader(read_options({}))
        catalogue = reader.files.packs[reader.edition]
        sheets = catalogue.listings
        names += (f"{s.name} {s.home}" if catalogue.named(s.name)[1:] else s.name for s in sheets)
        names += (found.entry.name for found in reader.library.everything())
        factions += (FACTION + _typed(faction) for faction in catalogue.shelves)
    return _starting(incomplete, (*map(_typed, names), *factions, *_files(incomplete)))


def abilities(incomplete: str) -> list[str]:
    offered = []
    for kind in filter(lambda kind: kind.meanings, VOCABULARY.values()):
        phrase = kind.spelled(_FIGURES.get(kind.figure or Parameter.AMOUNT, "1"))
        for spelling in (kind.spelled(""), phrase):
            with suppress(InputError):
                if read_ability(typed := spelling.replace(" ", "-"), "").kind is kind:
                    offered.append(typed)
                    break
    return _starting(incomplete, offered)


def editions(incomplete: str) -> list[str]:
    return _starting(incomplete, Edition)


_BY_PARAMETER: dict[str, Callable[[str], list[str]]] = {
    **dict.fromkeys(("attacker", "attackers", "target", "first", "second", "unit"), sides),
    **dict.fromkeys(("army", "side", "name", "roster", "vs"), sides),
    **dict.fromkeys(("with_", "target_with", "try_", "target_try"), abilities),
    "edition": editions,
}


def add_completions(command: Callable[..., Any]) -> None:
    for name, annotation in command.__annotations__.items():
        for info in get_args(annotation):
            if isinstance(info, ParameterInfo) and name in _BY_PARAMETER:
                info.autocompletion = _BY_PARAMETER[name]


def _typed(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "-".join(re.findall(r"\w+", re.sub("['’\u0300-\u036f]", "", letters)))


def _files(incomplete: str) -> Iterable[str]:
    folder = incomplete[: incomplete.rfind("/") + 1]
    with suppress(OSError, ValueError):
        for path in Path(folder).iterdir():
            if path.is_dir() or path.suffix.lower() in (*SUFFIXES, *LIST_SUFFIXES):
                yield folder + path.name + "/" * path.is_dir()


def _starting(incomplete: str, offered: Iterable[str]) -> list[str]:
    return sorted({str(each) for each in offered if each.startswith(incomplete)})
