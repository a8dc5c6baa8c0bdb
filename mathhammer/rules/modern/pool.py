"""A pool of like attacks, with its odds against whatever is left of the target."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.memo import Same
from mathhammer.model.notation import weapon_figures
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.as_rolled import as_rolled
from mathhammer.rules.modern.attacker import Setting
from mathhammer.rules.modern.line_odds import Chanced, LineOdds, line_odds, odds_of, with_changes
from mathhammer.rules.modern.target import Sight, Standing
from mathhammer.rules.planning.planned import UNEXPLAINED, WeaponSteps

AFTER_LOSSES = ", after losses"


class Pool(Struct, frozen=True):
    lines: tuple[WeaponGroup, ...]
    odds: Mapping[Standing, Chanced]
    first: LineOdds  # against the target as the unit first finds it
    account: WeaponSteps

    @classmethod
    def of(
        cls,
        setting: Same[Setting],
        line: WeaponGroup,
        sights: Mapping[Standing, Sight],
        ledger: Ledger,
    ) -> "Pool":
        if ledger.records:
            seen = {s: line_odds(setting, line, s, ledger) for s in dict.fromkeys(sights.values())}
            steps, *later = (steps for _, steps in seen.values())
            if later:
                steps = with_changes(steps, [step for own in later for step in own], AFTER_LOSSES)
            odds = {standing: seen[sight][0] for standing, sight in sights.items()}
            sight = next(iter(seen))
            rolled = weapon_figures(
                as_rolled(setting, line, sight, seen[sight][0][0][1]), ledger.edition
            )
            account = replace(line.account(ledger.edition, steps), rolled=rolled)
        else:
            odds = {standing: odds_of(setting, line, sight) for standing, sight in sights.items()}
            account = UNEXPLAINED
        firsts = [own[0][1] for own in odds.values()]
        for each in firsts:
            plain, critical = each.after_hit.critical, each.after_critical_hit.critical
            if dealt := plain.mortal_wounds or critical.mortal_wounds:
                account = replace(account, mortal_wounds_each=dealt)
                break
        return cls((line,), odds, firsts[0], account)

    def is_like(self, other: "Pool") -> bool:
        """Says whether the attacks have the same figures, and the same abilities that matter."""
        if self.first[1:-1] != other.first[1:-1]:
            return False
        ours, theirs = self.lines[0], other.lines[0]
        strength, mine, its = ours.strength(0), ours.profile, theirs.profile
        return (
            (mine.skill, mine.ap, mine.damage) == (its.skill, its.ap, its.damage)
            and strength[-1] == 1  # a Strength that is rolled is rolled for each line
            and strength == theirs.strength(0)
            and all(own[0][1][1:-1] == other.odds[at][0][1][1:-1] for at, own in self.odds.items())
        )

    def joined(self, other: "Pool") -> "Pool":
        odds = {
            standing: ((1.0, own.joined(other.odds[standing][0][1])),)
            for standing, ((_, own),) in self.odds.items()
        }
        first = next(iter(odds.values()))[0][1]
        return Pool(self.lines + other.lines, odds, first, self._joint_account(other))

    def _joint_account(self, other: "Pool") -> WeaponSteps:
        mine, theirs = self.account, other.account
        if not mine.steps:
            return mine
        name = f"{mine.name} + {theirs.name}"
        if len(weapons := {each.partition("x ")[2] for each in (mine.name, theirs.name)}) == 1:
            name = f"{sum(line.count for line in self.lines + other.lines)}x {weapons.pop()}"
        return replace(
            mine,
            name=name,
            weapons=mine.weapons + theirs.weapons,
            figures=" + ".join(dict.fromkeys((mine.figures, theirs.figures))),
            rolled=" + ".join(dict.fromkeys((*mine.rolled.split(" + "), theirs.rolled))),
            steps=(*mine.steps[: len(self.lines)], theirs.steps[0], *mine.steps[len(self.lines) :]),
        )
