"""A whole attack: each unit in turn, each of its pools in turn, and then the aftermath."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache

from mathhammer import limits
from mathhammer.errors import TooLargeError
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.arms import Line, choose_lines, is_melee
from mathhammer.rules.draft import TARGET, Case, Draft
from mathhammer.rules.ledger import Ledger
from mathhammer.rules.modern import weapons
from mathhammer.rules.modern.attacks import MODELS_A_BLAST
from mathhammer.rules.modern.battle_shock import report_battle_shock
from mathhammer.rules.modern.book import Book, Mortals
from mathhammer.rules.modern.clash import Clash
from mathhammer.rules.modern.hazard import roll_hazards
from mathhammer.rules.modern.pool import Pool, pool_of, roll_pool
from mathhammer.rules.modern.target import Standing, Target
from mathhammer.rules.ruling import Account, MeanDamage, Ruling
from mathhammer.rules.setting import open_ledger, target_figures


@dataclass(frozen=True, slots=True)
class ModernRules:
    book: Book

    def attack(self, scenario: Scenario, mean_damage: MeanDamage) -> Ruling:
        return _plan_attack(self.book, scenario, mean_damage)


def _plan_attack(book: Book, scenario: Scenario, mean_damage: MeanDamage) -> Ruling:
    melee = is_melee(scenario)
    ledger = open_ledger(scenario, melee)
    attack = _Attack(book, scenario, mean_damage)
    draft = Draft(attack.target.ranks)
    accounts: list[Account] = []
    for lines in choose_lines(scenario, melee, attack, ledger):
        accounts += attack.resolve(draft, lines, ledger, first_line=len(accounts))
    roll_hazards(draft, book.hazard, scenario.attacker, attack.hazardous, ledger)
    if scenario.situation.morale:
        report_battle_shock(draft, book.shock, attack.target, ledger)
    if scenario.situation.precision and not attack.aimed:
        ledger.omit("--precision", "it needs a Precision weapon and a target with a leader")
    return Ruling(
        draft.plan(),
        melee,
        tuple(accounts),
        target_figures(scenario, attack.target.models),
        ledger.not_applied(),
        tuple(ledger.notes),
    )


class _Attack:
    """Rolls lines against one target, and answers `choose_lines` about them."""

    def __init__(self, book: Book, scenario: Scenario, mean_damage: MeanDamage) -> None:
        self.book, self.scenario = book, scenario
        self.target = Target(scenario, book)
        self.hazardous: list[Line] = []
        self.aimed = False
        self._attacks = 0
        self._engine = mean_damage
        self._means: dict[Line, float] = {}

    def barred(self, line: Line) -> str | None:
        return weapons.barred(self._clash(line, self.target.whole, Ledger(self.scenario.edition)))

    def alternatives(self, model: Model, lines: list[Line]) -> list[list[Line]]:
        return weapons.alternatives(model, lines)

    def mean_damage(self, line: Line) -> float:
        """Of this line alone, against the unhurt target."""
        if line not in self._means:
            draft = Draft(self.target.ranks)
            clash = self._clash(line, self.target.whole, Ledger(self.scenario.edition))
            roll_pool(draft, pool_of([clash]), None, None, 0, sorted_saves=self.book.pools)()
            self._means[line] = self._engine(draft.plan())
        return self._means[line]

    def resolve(
        self, draft: Draft, lines: Sequence[Line], ledger: Ledger, first_line: int
    ) -> list[Account]:
        """One unit's attacks."""
        target, book = self.target, self.book
        unhurt = first_line == 0
        changes = not unhurt or (book.pools and len(lines) > 1)
        standings = target.standings() if changes else [target.whole]

        def look() -> Case:
            case_of = cache(standings.index)
            return draft.read(TARGET, lambda s: case_of(target.standing(s))) if changes else None

        size = None
        if not unhurt:
            size = draft.read(TARGET, lambda s: sum(target.ranks.left(s)) // MODELS_A_BLAST)
        case = look()
        pools = self._pools(lines, standings, ledger)
        held = []
        for line, pool in enumerate(pools, first_line):
            if book.pools:
                case = look()
            land_mortals = roll_pool(draft, pool, case, size, line, sorted_saves=book.pools)
            if book.mortals is Mortals.AFTER_THE_POOL:
                land_mortals()
            else:
                held.append(land_mortals)
        for land_mortals in held:
            land_mortals()
        return [pool.account for pool in pools]

    def _pools(
        self, lines: Sequence[Line], standings: list[Standing], ledger: Ledger
    ) -> list[Pool]:
        pools: dict[Hashable, Pool] = {}
        for at, line in enumerate(lines):
            clashes = [self._clash(line, standing, ledger) for standing in standings]
            pool = pool_of(clashes)
            self._count(pool)
            self.aimed |= pool.saves.order != self.target.whole
            if clashes[0].attack.has(words.HAZARDOUS):
                self.hazardous.append(line)
            key = pool.identity if self.book.pools and len(lines) > 1 else at
            pools[key] = pools[key].joined(pool) if key in pools else pool
        return list(pools.values())

    def _count(self, pool: Pool) -> None:
        (attacks,) = pool.attacks
        self._attacks += attacks.weapons * (len(attacks.each(sum(self.target.ranks.counts))) - 1)
        if self._attacks > limits.ATTACKS:
            raise TooLargeError(
                f"the attacker could make more than {limits.ATTACKS:,} attacks, which is the "
                "limit. Use fewer weapons."
            )

    def _clash(self, line: Line, standing: Standing, ledger: Ledger) -> Clash:
        return Clash(self.book, self.scenario.situation, line, self.target, standing, ledger)
