"""Settles the rules whose mode is free to choose, once for the whole turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from mathhammer.analysis.allocate.army import Army
from mathhammer.analysis.allocate.attackers import Attacker
from mathhammer.model.named_rules import Rule
from mathhammer.model.scenario import Scenario
from mathhammer.rules.army.switching import OpenChoice, open_choices, with_choice


def with_modes_settled(
    attackers: list[Attacker], targets: Sequence[Scenario], weights: Sequence[float]
) -> tuple[list[Attacker], list[str]]:
    """Takes the modes in which the units do most, each at its own best target, and names them.

    Left open, a mode would be chosen afresh for each weapon and each target.
    """
    # By a rule and the unit that chooses, or None for the army: each attacker's part in the choice.
    choices: dict[tuple[str, int | None], dict[int, OpenChoice]] = {}
    for at, attacker in enumerate(attackers):
        for choice in open_choices(attacker.force):
            chooser = None if choice.unit is None else attacker.origin
            choices.setdefault((choice.family, chooser), {})[at] = choice

    def taking(parts: dict[int, OpenChoice], way: Sequence[Rule]) -> list[Attacker]:
        return [
            each._replace(force=with_choice(each.force, parts[at], way)) if at in parts else each
            for at, each in enumerate(attackers)
        ]

    taken = []
    for (_, chooser), parts in choices.items():
        modes = dict.fromkeys(mode for choice in parts.values() for mode in choice.modes)
        ways = replace(parts[min(parts)], modes=tuple(modes)).ways
        armies = {way: Army(taking(parts, way), targets, weights) for way in ways}
        worths = {way: sum(map(army.worth_alone, parts)) for way, army in armies.items()}
        best = max(worths, key=worths.__getitem__)
        if worths[best] > min(worths.values()):
            whose = "" if chooser is None else f" on {attackers[min(parts)].label}"
            taken += [mode.name + whose for mode in best]
        attackers = taking(parts, best)
    return attackers, taken
