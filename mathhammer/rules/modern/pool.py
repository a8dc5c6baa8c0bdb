"""A pool of like attacks, with its odds against whatever is left of the target."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.memo import Same
from mathhammer.model.notation import weapon_figures
from mathhammer.results.attack import Explanation
from mathhammer.rules.common.ledger import Ledger
from mathhammer.rules.common.weapon_groups import WeaponGroup
from mathhammer.rules.modern.as_rolled import as_rolled
from mathhammer.rules.modern.attacker import Setting
from mathhammer.rules.modern.line_odds import Chanced, LineOdds, line_odds, odds_of, with_changes
from mathhammer.rules.modern.sight import Sight, Standing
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
        odds, account = {}, UNEXPLAINED
        seen: dict[Sight, tuple[Chanced, list[Explanation]]] = {}
        for standing, sight in sights.items():
            if not ledger.records:
                odds[standing] = odds_of(setting, line, sight)
                continue
            if sight not in seen:
                seen[sight] = line_odds(setting, line, sight, ledger)
            odds[standing] = seen[sight][0]
        first = next(iter(odds.values()))[0][1]
        if ledger.explains:
            steps, *later = (steps for _, steps in seen.values())
            if later:
                steps = with_changes(steps, [step for own in later for step in own], AFTER_LOSSES)
            figures = as_rolled(setting, line, next(iter(seen)), first)
            account = line.account(ledger.edition, steps)
            account = replace(account, rolled=weapon_figures(figures, ledger.edition))
        for (_, each), *_ in odds.values():
            plain, critical = each.after_hit.critical, each.after_critical_hit.critical
            if dealt := plain.mortal_wounds or critical.mortal_wounds:
                account = replace(account, mortal_wounds_each=dealt)
                break
        return cls((line,), odds, first, account)

    def is_like(self, other: "Pool") -> bool:
        """Says whether the attacks have the same figures, and the same abilities that matter."""
        if not self.first.is_like(other.first):
            return False
        ours, theirs = self.lines[0], other.lines[0]
        strength, mine, its = ours.strength(0), ours.profile, theirs.profile
        return (
            (mine.skill, mine.ap, mine.damage) == (its.skill, its.ap, its.damage)
            and strength[-1] == 1  # a Strength that is rolled is rolled for each line
            and strength == theirs.strength(0)
            and all(own[0][1].is_like(other.odds[at][0][1]) for at, own in self.odds.items())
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
