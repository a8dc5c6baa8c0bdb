"""Single re-rolls and known dice, and the roll that each is kept for."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.effects import Effect, EffectKind, Trait
from mathhammer.model.scenario import Dilemma
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter
from mathhammer.results.remarks import Remark
from mathhammer.rules.common.choices import Choices, Site, chosen
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.judging import Held
from mathhammer.rules.modern.working import Working
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, PlanBuilder
from mathhammer.rules.planning.casualties import Casualties, Marking


class SingleUse(Struct, frozen=True, cache_hash=True):
    """Equal for all the lines that share one die."""

    effect: Effect
    unit: int | None = None  # None if an option gave it to the whole attack
    line: Hashable = None  # if it is written on a weapon

    @classmethod
    def of(cls, effect: Effect, line: WeaponGroup) -> "SingleUse":
        is_for_all = effect.kind is words.REROLL_ONE_ROLL
        return cls(effect) if is_for_all else cls(effect, *line.once(effect))

    @property
    def face(self) -> int:
        """That of a known die. It is 0 for a re-roll, and -1 for a die that is changed to 6."""
        return -1 if Trait.CHANGES_A_DIE in self.effect.kind.traits else self.effect.number


def single_uses(
    working: Working, attack: Held, line: WeaponGroup, *kinds: EffectKind, at_least: int = 0
) -> tuple[SingleUse, ...]:
    """Returns and credits those of these kinds that hold. The weapon's own come first."""
    held = [e for e in attack.effects if e.kind in kinds and e.number >= at_least]
    working.apply(*held)
    return tuple(dict.fromkeys([SingleUse.of(effect, line) for effect in held]))


class Spent(Struct, frozen=True):
    """Marks, in the target's state, a die that has gone on a damage roll."""

    number: int
    lasts: bool  # beyond this unit's attacks

    def is_absent(self, state: Casualties) -> int:
        return int(self not in state.marks)


_spent = lru_cache(maxsize=256)(Spent)  # the values of its method are kept by its identity


@lru_cache(maxsize=256)
def _marking(mark: Spent) -> Marking:
    return Marking(frozenset([mark]))


class Reserves:
    """A die is not spent before the roll that it is kept for. What is left over goes on."""

    def __init__(self, choices: Choices, *, in_a_fight: bool = False) -> None:
        self._choices, self._in_a_fight = choices, in_a_fight
        self._activation = 0
        self._marks: dict[SingleUse, Spent] = {}
        self._agreed: set[Counter | None] = {None}

    def begin_unit(self) -> frozenset[Spent]:
        """Each time that a unit attacks, its own dice are fresh. Returns the marks to clear."""
        self._activation += 1
        if not self._marks:
            return frozenset()
        stale = frozenset(mark for mark in self._marks.values() if not mark.lasts)
        self._marks = {use: mark for use, mark in self._marks.items() if mark.lasts}
        return stale

    def marks(self) -> frozenset[Spent]:
        return frozenset(self._marks.values())

    def at_hand(self, uses: Iterable[SingleUse], site: Site, weapon: str) -> list[SingleUse]:
        found = []
        for use in uses:
            dilemma, option, remark = _offer(use, site, weapon, self._choices.in_reply)
            if use.face > 0:  # it may do worse than a die that could be critical, or re-rolled
                self._choices.may_decline(dilemma, chosen(_name(use.effect), "is left unused"))
            if self._choices.has_reached(dilemma, option, remark):
                found.append(use)
        return found

    def defends_with(self, die: str, site: Site, weapon: str) -> bool:
        dilemma = self._choices.dilemma(None, die, defends=True)
        remark = chosen(f"The target's {die}", f"is kept for the saves against {weapon}")
        return self._choices.has_reached(dilemma, site, remark)

    def token(self, use: SingleUse) -> Hashable:
        return use, 0 if self._lasts(use) else self._activation

    def mark(self, use: SingleUse) -> Spent:
        if use not in self._marks:
            lasts = self._lasts(use)
            self._marks[use] = _spent(sum(m.lasts == lasts for m in self._marks.values()), lasts)
        return self._marks[use]

    def reconcile(self, builder: PlanBuilder) -> None:
        """Call it between a damage roll and any other, if a die could go on either.

        The target's state says if it went on damage, and a counter if it went on anything else.
        """
        for use, mark in self._marks.items():
            if Trait.SPANS_ROLLS in use.effect.kind.traits:
                token = self.token(use)
                if (left := builder.left(token)) not in self._agreed:
                    spent = builder.roll(None, [odds.certain(1), odds.NOTHING], left)
                    builder.strike(TARGET, spent, _marking(mark))
                builder.set_left(token, left := builder.read(TARGET, mark.is_absent))
                self._agreed.add(left)

    def _lasts(self, use: SingleUse) -> bool:
        """Says whether it is one die for the whole question."""
        return use.unit is None or (self._in_a_fight and not use.effect.source.rule)


@lru_cache(maxsize=2048)
def _offer(use: SingleUse, site: Site, weapon: str, in_reply: bool) -> tuple[Dilemma, Site, Remark]:
    """Gives a die's dilemma, the option of keeping it for this roll, and what is said if it is."""
    whose = f" of {weapon}" * bool(weapon)
    return (
        Dilemma(in_reply, False, use.unit, (use.effect, use.line)),
        site if use.unit is None else replace(site, unit=0),
        chosen(_name(use.effect), f"is kept for the {site.roll} roll{whose}"),
    )


def _name(effect: Effect) -> str:
    return effect.source.rule or f'"{effect}"'
