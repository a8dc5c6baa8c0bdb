"""A rule from its heading to its last mode."""

import re

from msgspec.structs import replace

from mathhammer.model.effects import Scope
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.importers.rules_text.clauses import NotReadError
from mathhammer.reading.importers.rules_text.headings import enhancement_parts, stratagem_parts
from mathhammer.reading.importers.rules_text.keywords import Lexicon
from mathhammer.reading.importers.rules_text.layout import sentences_in
from mathhammer.reading.importers.rules_text.modes import modes_at_once, modes_of
from mathhammer.reading.importers.rules_text.reading import Reading
from mathhammer.reading.importers.rules_text.relevance import has_a_formula, touches
from mathhammer.reading.importers.rules_text.rewording import reworded
from mathhammer.reading.importers.rules_text.scene import Draft, Scene
from mathhammer.reading.importers.rules_text.switches import rules_of
from mathhammer.reading.importers.rules_text.unknowns import USED

_LIMITED = re.compile(r"(?i)\b(?:once|twice|times) per\b")
_OTHERS_ONLY = re.compile(r"(?i)\b(?:an)?other friendly|excluding (?:this|the bearer)")


def read_lines(
    blank: Rule, name: str, lines: list[str], lexicon: Lexicon | None
) -> tuple[Rule, ...]:
    """Raises NotReadError, with the reason. The full name may say how the rule is used."""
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
    if _LIMITED.search(name):
        opening = opening.given(USED)
    is_at_home = blank.origin is not Origin.STRATAGEM and not _OTHERS_ONLY.search(" ".join(lines))
    always: list[Draft] = []
    modes: list[tuple[str, list[Draft]]] = []
    for mode in modes_of(lines):
        sentences = sentences_in(mode.lines)
        is_idle = not any(map(touches, sentences))
        drafts = [] if is_idle else Reading(blank.origin, opening).read(sentences, name)
        drafts += _at_home(drafts) * is_at_home
        if mode.is_chosen:
            modes.append((mode.name, drafts))
        else:
            always += drafts
    if len(modes) == 1:  # what its lead says cannot be told from what is chosen
        modes.append(("", []))
    blank = replace(blank, at_once=modes_at_once(lines, len(modes)) if modes else 1)
    return rules_of(blank, [(own, always + drafts) for own, drafts in modes] or [("", always)])


def _at_home(drafts: list[Draft]) -> list[Draft]:
    """A model is always within its own aura, so its unit needs no switch."""
    return [replace(d, scope=Scope.UNIT) for d in drafts if d.is_aura and not d.unknowns]
