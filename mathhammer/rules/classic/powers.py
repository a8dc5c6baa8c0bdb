"""The witchfires that are resolved against one model: Purge Soul, Haemorrhage and Crush."""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.model.dice import TWO_D6
from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic.blows import ClassicWound
from mathhammer.rules.classic.context import ClassicContext
from mathhammer.rules.classic.injury import Injury, toughness_of, wound_for
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.casualties import Casualties
from mathhammer.rules.planning.d6 import FACES
from mathhammer.rules.planning.states import Landing

CRUSHES_OUTRIGHT = 11  # from this Strength, Crush wounds or penetrates without a roll
PIERCING = Injury(0, 1)  # a wound that has no Strength, and allows no armour save


def victim(context: ClassicContext, aimed: bool) -> int:
    """Returns the group of the model that the power is resolved against."""
    leader = context.target.leader
    order = (leader, *context.order) if aimed and leader is not None else context.order
    return next((group for group in order if context.standing.left[group]), order[-1])


def purges(context: ClassicContext, group: int) -> float:
    """Returns the chance that the psyker's D6 and Leadership at least match his victim's."""
    model = context.target.models[group]
    ours, theirs = context.bearer.leadership, model.leadership
    if ours is None or theirs is None:
        name = quoted((context.bearer if ours is None else model).name)
        raise InputError(f"{name} needs a Leadership for Purge Soul. Add Ld8 or the like.")
    theirs = max(0, min(10, theirs + context.model_abilities(group).total(words.LEADERSHIP)))
    chance = sum(ours + a >= theirs + b for a, b in product(FACES, FACES)) / 36
    context.explain("wound", f"D6+{ours} against D6+{theirs}", odds.in_words(chance))
    return chance


def crushes(context: ClassicContext) -> Iterator[tuple[float, ClassicContext]]:
    """Yields the attack for each Strength and AP that Crush may roll, with its chance."""
    context.explain("strength and AP", "2D6 and D6", "11 or 12 needs no further roll")
    for (strength, chance), ap in product(enumerate(odds.rolled(TWO_D6)), FACES):
        if chance:
            line = replace(context.line, profile=replace(context.profile, ap=ap))
            rolled = context.rolled._replace(strength=strength)
            part = ClassicContext(context.setting, line, context.standing, rolled, context.volley)
            yield chance / 6, part


def is_crushed_outright(context: ClassicContext) -> bool:
    return words.CRUSH in context.attack and (context.rolled.strength or 0) >= CRUSHES_OUTRIGHT


class Haemorrhage(Struct, frozen=True):
    """The victim takes two Toughness tests. After each death, another model takes one."""

    wound: ClassicWound
    fails: tuple[float, ...]  # one test, by group

    @classmethod
    def of(cls, context: ClassicContext, aimed: bool) -> "Haemorrhage":
        # A 6 always fails.
        fails = [max(1, 6 - toughness_of(context, group)) / 6 for group in context.target.groups]
        first = odds.in_words(fails[victim(context, aimed)])
        context.explain("wound", "two Toughness tests", f"{first} each")
        context.explain("after each death", "one Toughness test", "by another model, at random")
        return cls(wound_for(context, PIERCING, aimed=aimed), tuple(fails))

    @property
    def quarry(self) -> int | None:
        return self.wound.quarry

    def land(self, state: Casualties) -> Landing[Casualties]:
        troops, landing = self.wound.troops, Landing[Casualties]()
        if troops.destroyed(state):
            return Landing.certain(state)
        order = self.wound.order if self.quarry is None else (self.quarry, *self.wound.order)
        group = troops.ranks.first_standing(state, order)
        once, deaths = Landing[Casualties](), Landing[Casualties]()
        self._test(1.0, state, group, once, deaths)
        for tested, chance in once.after.items():
            self._test(chance, tested, group, landing, deaths)
        landing.add(1.0, _means_of(once))
        while deaths.after:
            before, deaths = deaths, Landing()
            for fallen, chance in before.after.items():
                if troops.destroyed(fallen):
                    landing.after[fallen] += chance
                    continue
                for share, group, picked in troops.any_model(fallen):
                    self._test(chance * share, picked, group, landing, deaths)
        return landing

    def _test(
        self,
        chance: float,
        state: Casualties,
        group: int,
        lives: Landing[Casualties],
        dies: Landing[Casualties],
    ) -> None:
        """Tests the nearest model of the group. The means are all kept in `lives`."""
        left, fails = self.wound.troops.ranks.left, chance * self.fails[group]
        wounded = self.wound._replace(quarry=group).land(state)
        lives.after[state] += chance - fails
        lives.means["wounds"] += fails
        lives.add(fails, _means_of(wounded))
        for after, share in wounded.after.items():
            (dies if left(after)[group] < left(state)[group] else lives).after[after] += (
                fails * share
            )


def _means_of(landing: Landing[Casualties]) -> Landing[Casualties]:
    means: Landing[Casualties] = Landing()
    means.means.update(landing.means)
    return means
