"""One side's turn in 9th, 10th or 11th edition: each of its units shoots, fights, or does both."""

from collections import Counter
from dataclasses import replace
from functools import cache

from tests.player.abilities import Abilities
from tests.player.datasheets import Matchup, Situation
from tests.player.dice import Dice
from tests.player.modern import PHASES, Player
from tests.player.reserves import COMMAND_REROLL, KeptFor, Reserves
from tests.player.tally import Tally, tallied
from tests.player.unit import Unit

ROLLED = ("attacks", "hits", "wounds", "unsaved", "mortal_wounds")
ATTACKING_STRATAGEMS = {
    "Command Re-roll": (COMMAND_REROLL,),
    "Epic Challenge": ("precision: melee and own character",),
    **dict.fromkeys(("Grenade", "Explosives"), ("6x 1 mortal wound on 4+: ranged",)),
    **dict.fromkeys(("Tank Shock", "Crushing Impact"), ("tank shock: melee and charged",)),
}
DEFENDING_STRATAGEMS = {
    "Command Re-roll": ("reroll one save",),
    "Smokescreen": ("in cover", "stealth"),
    "Go to Ground": ("in cover", "invulnerable 6+: ranged"),
}


def play(
    matchup: Matchup, games: int, seed: int = 0, choices: KeptFor | None = None
) -> dict[str, Tally]:
    dice = Dice(seed)
    return tallied([take_turn(matchup, dice, choices or {}) for _ in range(games)])


def take_turn(matchup: Matchup, dice: Dice, choices: KeptFor) -> dict[str, int]:
    edition, weapons = matchup.edition, matchup.weapons
    ours = matchup.with_ + sum(map(ATTACKING_STRATAGEMS.get, matchup.rule), ())
    theirs = matchup.target_with + sum(map(DEFENDING_STRATAGEMS.get, matchup.target_rule), ())
    target = unit_of(matchup.target, edition, theirs)
    defender = Player(target, (), theirs, Reserves(theirs, weapons, choices))
    reserves, rolled, attackers = Reserves(ours, weapons, choices), Counter(), []
    for unit in dict.fromkeys(weapon.unit for weapon in weapons):
        own = tuple(weapon for weapon in weapons if weapon.unit == unit)
        bearers = dict.fromkeys(weapon.bearers for weapon in own if weapon.bearers)
        # The first unit deals any mortal wounds, and uses any stratagem but the re-roll.
        phrases = matchup.with_ if attackers else ours + matchup.mortal_wounds
        models = unit_of(bearers, edition, ()) if bearers else None
        attackers.append(Player(models, own, phrases, reserves, rolled, matchup.in_reach))

    for situation in phases(matchup.situation, weapons[0].melee):
        if situation.melee and matchup.situation.shoot:
            target.regenerate(Abilities(theirs), dice)
        for attacker in attackers:
            phase = PHASES[edition](attacker, defender, situation, dice)
            phase.deal_outright()
            stood = list(attacker.unit.living) if attacker.unit else []
            phase.play()
            if not situation.melee:
                phase.shoot_on_death(stood)
        target.get_back_up(dice)
    score = {name: rolled[name] for name in (*ROLLED, "perils", "manifested")}
    score |= target.losses() | {"wasted": target.wasted}
    for loss in ("damage", "slain"):
        score[f"self_{loss}"] = sum(getattr(each.unit, loss, 0) for each in attackers)
    return score | (phase.test_morale(target, target.slain) if matchup.situation.morale else {})


def unit_of(kinds, edition: str, phrases: tuple[str, ...]) -> Unit:
    return Unit(kinds, shelters_characters=edition != "9e", more_wounds="+1 wounds" in phrases)


@cache
def phases(situation: Situation, melee: bool) -> list[Situation]:
    if not (situation.shoot and situation.melee):
        return [replace(situation, melee=melee)]
    return [replace(situation, melee=False, charged=False), situation]
