"""A modern edition, as the rest of mathhammer sees it."""

from dataclasses import dataclass

from mathhammer.model.scenario import Bout, Scenario
from mathhammer.rules.modern.book import Book
from mathhammer.rules.modern.sequence import plan_attack
from mathhammer.rules.ruling import MeanDamage, Ruling


@dataclass(frozen=True, slots=True)
class ModernRules:
    book: Book

    def attack(self, scenario: Scenario, mean_damage: MeanDamage) -> Ruling:
        return plan_attack(self.book, scenario, mean_damage)

    def fight(self, scenario: Scenario, bout: Bout, mean_damage: MeanDamage) -> Ruling:
        from mathhammer.rules.modern.fight import plan_fight

        return plan_fight(self.book, scenario, bout, mean_damage)
