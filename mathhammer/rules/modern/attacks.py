"""How many attacks each weapon makes."""

from typing import NamedTuple

from mathhammer.model.dice import ONE
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Odds
from mathhammer.rules import odds
from mathhammer.rules.modern.clash import Clash

MODELS_A_BLAST = 5


class Attacks(NamedTuple):
    weapons: int
    roll: Odds  # for one weapon
    bonus: int
    blast: int  # more for every five models in the target

    def each(self, models: int) -> Odds:
        bonus = self.bonus + self.blast * (models // MODELS_A_BLAST)
        return odds.mapped(self.roll, lambda attacks: max(1, attacks + bonus))


def attacks_made(clash: Clash) -> Attacks:
    attack, dice = clash.attack, clash.profile.attacks or ONE
    # These say when a weapon may be used, and it is being used.
    attack.honour(words.ASSAULT, words.PISTOL, words.ONE_SHOT, words.EXTRA_ATTACKS, words.HUNTER)

    rerolled = attack.has(words.REROLL_ATTACKS, bool(dice.sides), "the attacks are not rolled")
    roll = odds.rerolled_if_low(dice) if rerolled else odds.rolled(dice)
    if rapid_fire := clash.at_half_range(words.RAPID_FIRE):
        roll = odds.added(roll, odds.rolled(rapid_fire))
    bonus = 0
    if clash.book.extra_attacks_are_fixed and words.EXTRA_ATTACKS in attack:
        attack.skip(words.MORE_ATTACKS, "Extra Attacks cannot be modified")
    else:
        bonus = attack.total(words.MORE_ATTACKS)

    models = sum(clash.target.ranks.counts)
    attacks = Attacks(clash.line.count, roll, bonus, _blast(clash, models))
    total = attacks.weapons * odds.mean(attacks.each(models))
    clash.explain("attacks", f"{attacks.weapons} x {dice}", f"mean {total:.4g}")
    return attacks


def _blast(clash: Clash, models: int) -> int:
    more = 0
    for rule in (words.BLAST, words.CLEAVE):
        if models < MODELS_A_BLAST:
            clash.attack.skip(rule, f"the target has fewer than {MODELS_A_BLAST} models")
        elif rule in clash.attack:
            figure = clash.attack.number(rule, 1)
            if figure > 1 and not clash.book.blast_has_figure:
                clash.ledger.omit(
                    f"blast {figure}", f"{clash.ledger.edition} has only plain Blast, which is used"
                )
                figure = 1
            more += figure
    return more
