"""What a classic edition offers."""

from dataclasses import dataclass

from mathhammer.model.scenario import Bout, Scenario
from mathhammer.rules.classic.book import Book
from mathhammer.rules.classic.fight import plan_fight
from mathhammer.rules.classic.sequence import plan_attack
from mathhammer.rules.ruling import MeanDamage, Ruling


@dataclass(frozen=True, slots=True)
class ClassicRules:
    book: Book

    def attack(self, scenario: Scenario, mean_damage: MeanDamage) -> Ruling:
        return plan_attack(self.book, scenario, mean_damage)

    def fight(self, scenario: Scenario, bout: Bout, mean_damage: MeanDamage) -> Ruling:
        return plan_fight(self.book, scenario, bout, mean_damage)
