"""What a fight can do to the way in which one model strikes, and his blows in each such plight."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import combinations
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.model.conditions import Subject
from mathhammer.model.dice import ONE
from mathhammer.model.vocabulary import classic as words
from mathhammer.rules.classic import strays
from mathhammer.rules.classic.context import ClassicSetting
from mathhammer.rules.classic.hulls import Squadron
from mathhammer.rules.classic.implied_rules import in_mode, is_wielded
from mathhammer.rules.classic.troops import Dazed, Surging, Troops
from mathhammer.rules.classic.weapons import without_fists
from mathhammer.rules.common.weapon_groups import WeaponGroup


class Plight(Struct, frozen=True):
    hampered: bool = False  # a walker is Stunned or Immobilised
    disarmed: tuple[str, ...] = ()  # the melee weapons that it has lost
    dazed: bool = False  # by a Concussive wound, before his step
    surging: bool = False
    wounds: int = 0  # he is down to so many, where a condition asks


class Strikers(Struct, frozen=True):
    """Which of the models that hold a line strike with it."""

    plight: Plight | None = None  # None is all of them
    step: int = 0  # if said, a model who is dazed before this step is in another plight
    limits: tuple[int, ...] = ()  # the numbers of wounds left that conditions ask about, rising

    def weapons(
        self, line: WeaponGroup, body: Squadron | Troops, state: Any, engaged: Sequence[int]
    ) -> int:
        held = (n * self._models(body, state, at, engaged[at]) for at, n in line.holders)
        return min(line.count, sum(held))

    def _models(self, body: Squadron | Troops, state: Any, group: int, engaged: int) -> int:
        """Only the nearest model of a group is ever in a plight of his own, but for his wounds."""
        if self.plight is None or not engaged:
            return engaged
        surging = Surging(group) in state.marks
        if isinstance(body, Squadron):
            wounds, lost = body.of_group(group).hull_points, [0] * engaged
            rest = first = Plight(body.of_group(group).immobilised)
            if body.nearest(state) == group:
                hampered = rest.hampered or state.stunned or state.immobilised
                first, lost[0] = Plight(hampered, state.disarmed, surging=surging), state.lost
        else:
            wounds, lost = body.ranks.wounds[group], body.losses(state, group)[:engaged]
            since = (m.since for m in state.marks if isinstance(m, Dazed) and m.group == group)
            dazed = 0 < self.step < max(since, default=0)
            rest, first = Plight(), Plight(dazed=dazed, surging=surging)
        bands = (next((n for n in self.limits if wounds - own <= n), 0) for own in lost)
        plights = (replace(rest if at else first, wounds=band) for at, band in enumerate(bands))
        return sum(plight == self.plight for plight in plights)


def variants(
    setting: ClassicSetting,
    own: ClassicSetting,
    line: WeaponGroup,
    step: int,
    surging: Container[int],
) -> Iterator[tuple[int, WeaponGroup, Strikers]]:
    """Yields the line with its step, and then all that it may become. `own` is the enemy's."""
    for when, way, strikers in _when_struck(setting, own, line, step):
        for hurt in _when_damaged(way, strikers):
            yield from ((when, *each) for each in in_a_surge(*hurt, surging))


def _when_struck(
    setting: ClassicSetting, own: ClassicSetting, line: WeaponGroup, step: int
) -> Iterator[tuple[int, WeaponGroup, Strikers]]:
    squadron = own.target.squadron
    if strays.stray_name(line.profile) or (squadron and "walker" not in line.bearer.keywords):
        yield step, line, Strikers()
    elif squadron:
        fists = squadron.of_group(line.holders[0][0]).fists
        losses = (lost for n in range(len(fists) + 1) for lost in combinations(sorted(fists), n))
        for lost in dict.fromkeys(losses):
            way = line
            if lost:
                names = " and ".join(f"{n} {name}" for name, n in Counter(lost).items())
                mode = "destroyed" if len(fists) == 1 else f"with {names} destroyed"
                way = in_mode(without_fists(setting, line, fists, lost), mode)
            dice = way.profile.attacks or ONE
            fewer = dice._replace(plus=dice.plus - 1) if dice.plus > 1 else dice
            hampered = replace(way, profile=replace(way.profile, attacks=fewer))
            yield step, way, Strikers(Plight(False, lost))
            yield step, in_mode(hampered, "stunned or immobilised"), Strikers(Plight(True, lost))
    elif step > 1 and line.bearer.wounds > 1 and is_wielded(own.scenario, words.CONCUSSIVE):
        yield step, line, Strikers(Plight(), step)
        yield 1, in_mode(line, "concussed", words.CONCUSSED), Strikers(Plight(dazed=True), step)
    else:
        yield step, line, Strikers()


def _when_damaged(line: WeaponGroup, strikers: Strikers) -> Iterator[tuple[WeaponGroup, Strikers]]:
    """Yields the line for each number of its bearer's wounds at which a condition turns."""
    terms = (term for effect in line.abilities for each in effect.conditions for term in each.terms)
    limits = tuple(sorted({int(t.number) for t in terms if t.subject is Subject.WOUNDS_LEFT}))
    if not limits or strays.stray_name(line.profile):
        yield line, strikers
        return
    for wounds in (0, *limits):
        bearer = replace(line.bearer, wounds_left=wounds or limits[-1] + 1)
        way = replace(in_mode(line, f"on {wounds} or fewer wounds" * bool(wounds)), bearer=bearer)
        plight = replace(strikers.plight or Plight(), wounds=wounds)
        yield way, replace(strikers, plight=plight, limits=limits)


def in_a_surge(
    line: WeaponGroup, strikers: Strikers, groups: Container[int]
) -> Iterator[tuple[WeaponGroup, Strikers]]:
    """Yields the line, and then that of a bearer in a Warp Surge, if he is of these `groups`."""
    weapons = sum(each for group, each in line.holders if group in groups)
    if not (weapons and line.profile.melee) or strays.stray_name(line.profile):
        yield line, strikers
        return
    plight = strikers.plight or Plight()
    surged = in_mode(line, "in a Warp Surge", words.FLESHBANE, words.ARMOURBANE, words.SMASH)
    yield line, replace(strikers, plight=plight)
    yield replace(surged, count=weapons), replace(strikers, plight=replace(plight, surging=True))
