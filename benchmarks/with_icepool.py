"""The exact baseline: the workloads as someone who knows icepool would write them.

It is meant to be a fair opponent. The target's whole state is one number, the wounds it has lost.
Saves are folded into each attack wherever the models are alike, and nothing is worked out twice.
"""

from functools import cache

from icepool import Die, Vector, coin, d

from benchmarks.die_by_die import (
    NEVER,
    Dice,
    Matchup,
    Model,
    Weapon,
    faces_rerolled,
    save_needed,
    wound_roll_needed,
)

NOTHING, WOUND, DEVASTATING = Vector((0, 0)), Vector((1, 0)), Vector((0, 1))


class Target:
    """A queue of models, in which only the one in front can be hurt."""

    def __init__(self, models: list[Model]) -> None:
        self.models = models
        # By wounds lost: the models slain, and the wounds left on the one in front.
        self.slain = [at for at, model in enumerate(models) for _ in range(model.wounds)]
        self.slain.append(len(models))
        self.left = [left for model in models for left in range(model.wounds, 0, -1)]
        self.left.append(0)
        self.damaged = cache(self._damaged)

    def front(self, lost: int) -> Model:
        return self.models[min(self.slain[lost], len(self.models) - 1)]

    def _damaged(self, lost: int, damage: Dice, wounds: int, save: tuple[int, int] | None) -> Die:
        """Wounds lost after so many more wounds. `save` is their AP and the face each rolled."""
        if wounds == 0:
            return Die([lost])
        if wounds > 1:
            before = self.damaged(lost, damage, wounds - 1, save)
            return before.map(lambda now: self.damaged(now, damage, 1, save))
        model = self.front(lost)
        if save and save[1] >= save_needed(model, save[0]):
            return Die([lost])
        dealt = _roll(damage)
        if model.feel_no_pain != NEVER:
            dealt = dealt @ coin(model.feel_no_pain - 1, 6)
        return lost + dealt.clip(max_outcome=self.left[lost]).simplify()


def solve(matchup: Matchup) -> dict[str, float]:
    """The means of hits, damage, slain and destroyed, by way of their whole distributions."""
    target, lost = Target(list(matchup.models)), Die([0])
    alike = len(set(matchup.models)) == 1
    if not (alike or matchup.eleventh_edition):
        raise ValueError("a mixed target is written for 11th edition only")
    for weapon in matchup.weapons:
        lost = (_into_alike if alike else _into_mixed)(weapon, target, lost)
    slain = lost.map(lambda wounds: target.slain[wounds])
    hits = (
        _attacks(weapon).mean() * _hit_roll(weapon).map(sum).mean() for weapon in matchup.weapons
    )
    return {
        "hits": float(sum(hits)),
        "damage": float(lost.mean()),
        "slain": float(slain.mean()),
        "destroyed": float(slain.probability(len(target.models))),
    }


def _into_alike(weapon: Weapon, target: Target, lost: Die) -> Die:
    """The order of the saves cannot matter, so only the number that fail is counted."""
    model = target.models[0]
    fails = coin(min(save_needed(model, weapon.ap), NEVER) - 1, 6)
    one_attack = _wounds_from_one_attack(weapon, model.toughness).map(
        lambda wounds, devastating: wounds @ fails + devastating
    )
    unsaved = (_attacks(weapon) @ one_attack.simplify()).clip(max_outcome=len(target.left) - 1)
    return lost.map(
        lambda before, wounds: target.damaged(before, weapon.damage, wounds, None), unsaved
    )


def _into_mixed(weapon: Weapon, target: Target, lost: Die) -> Die:
    """Every save is rolled, then the dice are applied from the lowest face up."""

    @cache
    def wounds_against(toughness: int) -> Die:
        return _attacks(weapon) @ _wounds_from_one_attack(weapon, toughness)

    @cache
    def saved_from(face: int, before: int, dice: int) -> Die:
        if face > 6 or dice == 0:
            return Die([before])

        def apply(showing: int) -> Die:
            after = target.damaged(before, weapon.damage, showing, (weapon.ap, face))
            return after.map(lambda now: saved_from(face + 1, now, dice - showing))

        return (dice @ coin(1, 7 - face)).map(apply)

    def pool(before: int) -> Die:
        return wounds_against(target.front(before).toughness).map(
            lambda wounds, devastating: saved_from(1, before, wounds).map(
                lambda now: target.damaged(now, weapon.damage, devastating, None)
            )
        )

    return lost.map(pool).simplify()


def _wounds_from_one_attack(weapon: Weapon, toughness: int) -> Die:
    """Pairs: the wounds that allow a save, and the Devastating Wounds."""
    needed = min(wound_roll_needed(weapon.strength, toughness), weapon.critical_wound)

    def outcome(face: int) -> Vector:
        if weapon.devastating_wounds and face >= weapon.critical_wound:
            return DEVASTATING
        return WOUND if face >= needed else NOTHING

    wound_roll = _d6(needed, weapon.reroll_wounds).map(outcome)
    return _hit_roll(weapon).map(lambda hits, lethal: hits @ wound_roll + WOUND * lethal).simplify()


def _hit_roll(weapon: Weapon) -> Die:
    """Pairs: the hits that roll to wound, and the Lethal Hits."""
    if weapon.torrent:
        return Die([Vector((1, 0))])

    def outcome(face: int) -> Die | Vector:
        if face < 6:
            return Vector((int(face >= weapon.skill), 0))
        lethal = int(weapon.lethal_hits)
        return _roll(weapon.sustained_hits).map(lambda extra: Vector((1 + extra - lethal, lethal)))

    return _d6(weapon.skill, weapon.reroll_hits).map(outcome)


def _attacks(weapon: Weapon) -> Die:
    return weapon.copies @ _roll(weapon.attacks)


def _d6(needed: int, reroll: int) -> Die:
    return d(6).reroll(range(1, faces_rerolled(needed, reroll) + 1), depth=1).simplify()


def _roll(dice: Dice) -> Die:
    return dice.number @ d(dice.sides) + dice.plus if dice.number else Die([dice.plus])
