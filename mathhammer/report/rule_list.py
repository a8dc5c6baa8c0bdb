"""`mathhammer rules`, as a report: each rule of a side, what it does, and when."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from mathhammer.model.named_rules import RuleInPlay
from mathhammer.report.page import Block, Cell, Chart, Page, Sentences, Table
from mathhammer.report.rules import effects, source
from mathhammer.results.attack import JSON_FORMAT


class RuleListReport(Struct, frozen=True):
    edition: str
    sections: Mapping[str, Sequence[RuleInPlay]]  # by whose they are
    more: int = 0  # that --all would add

    def page(self) -> Page:
        blocks: list[Block] = [
            Table(
                ["Rule", "Effect", "When"],
                [
                    [Cell(e.rule.name, _source(e)), Cell(effects(e.rule.effects)), Cell(_when(e))]
                    for e in rules
                ],
                text_columns=3,
                title=owner,
            )
            for owner, rules in self.sections.items()
            if rules
        ]
        more = f"--all adds {self.more} that other detachments and units could give.\n" * bool(
            self.more
        )
        return Page(
            title="Rules that change an attack or a defence",
            facts=[("Edition", self.edition)],
            blocks=blocks or [Sentences(["There are none."])],
            method=f"{more}--rule NAME takes as true what only the players can know.",
        )

    def document(self) -> dict[str, Any]:
        listed = [
            record | {"effects": list(dict.fromkeys(effect.text for effect in each.rule.effects))}
            for record, each in zip(
                self.records(), (e for own in self.sections.values() for e in own), strict=True
            )
        ]
        return {"format": JSON_FORMAT, "edition": self.edition, "rules": listed}

    def records(self) -> list[dict[str, Any]]:
        return [
            {
                "unit": owner,
                "name": each.rule.name,
                "effects": effects(each.rule.effects, str),
                "when": _when(each),
                "source": str(each.rule.origin),
                "detachment": each.rule.detachment or None,
                "cp": each.rule.cp,
            }
            for owner, rules in self.sections.items()
            for each in rules
        ]

    def chart(self) -> Chart:
        return []


def _source(each: RuleInPlay) -> str:
    return ", ".join(filter(None, (source(each.rule), each.rule.detachment)))


def _when(each: RuleInPlay) -> str:
    if not each.rule.effects:
        return "not read"
    if each.active:
        return "by default, and more with --rule" if each.waiting else "by default"
    return "with --rule" if each.waiting else "while it leads a unit"
