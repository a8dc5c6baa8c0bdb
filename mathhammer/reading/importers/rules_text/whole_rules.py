"""A rule from its heading to its last mode."""

import re

from msgspec.structs import replace

from mathhammer.model.effects import Scope
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.headings import enhancement_parts, stratagem_parts
from mathhammer.reading.importers.rules_text.keywords import Lexicon
from mathhammer.reading.importers.rules_text.layout import modes_at_once, modes_of
from mathhammer.reading.importers.rules_text.reading import Reading
from mathhammer.reading.importers.rules_text.relevance import has_a_formula, touches
from mathhammer.reading.importers.rules_text.rewording import reworded
from mathhammer.reading.importers.rules_text.scene import Draft, Scene
from mathhammer.reading.importers.rules_text.switches import rules_of
from mathhammer.reading.importers.rules_text.unknowns import USED

_OTHERS_ONLY = re.compile(r"(?i)\b(?:an)?other friendly|excluding (?:this|the bearer)")


def read_lines(
    blank: Rule, lines: list[str], lexicon: Lexicon | None, *, is_limited: bool
) -> tuple[Rule, ...]:
    """Raises NotReadError, with the reason. `is_limited` if its name says how often it is used."""
    lines, opening = reworded(lines) or [""], Scene()
    if blank.origin is Origin.STRATAGEM:
        lines, users, opening = stratagem_parts(lines, lexicon)
        blank = replace(blank, users=users)
    elif blank.origin is Origin.ENHANCEMENT:
        lines, users = enhancement_parts(lines, lexicon)
        blank = replace(blank, users=users)
    if has_a_formula("\n".join(lines)):
        raise NotReadError("a formula in other words")
    opening = replace(opening, lexicon=lexicon)
    if is_limited:
        opening = opening.given(USED)
    modes = [
        (name, Reading(blank.origin, opening).read(run) if any(map(touches, run)) else [])
        for name, run in modes_of(lines)
    ]
    if blank.origin is not Origin.STRATAGEM and not _OTHERS_ONLY.search(" ".join(lines)):
        modes = [(name, drafts + _at_home(drafts)) for name, drafts in modes]
    return rules_of(replace(blank, at_once=modes_at_once(lines) if modes[1:] else 1), modes)


def _at_home(drafts: list[Draft]) -> list[Draft]:
    """A model is always within its own aura, so its unit needs no switch."""
    return [replace(d, scope=Scope.UNIT) for d in drafts if d.is_aura and not d.unknowns]
