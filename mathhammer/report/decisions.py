"""`loadouts` and `commit`, as reports."""

from dataclasses import dataclass, replace
from typing import Any

from mathhammer import digits
from mathhammer.decisions import Commitment, Ranking, Salvo
from mathhammer.report import metrics
from mathhammer.report.attack import AttackReport
from mathhammer.report.compare import CompareReport
from mathhammer.report.page import Block, Cell, Chart, Page, Record, Sentences, Table
from mathhammer.result import Metric


@dataclass(frozen=True, slots=True)
class LoadoutsReport:
    ranking: Ranking
    top: int

    def page(self) -> Page:
        ranking, page = self.ranking, self._table().page()
        if ranking.exhaustive:
            search = f"All {ranking.legal:,} distinct loadouts were run in full."
        else:
            search = (
                f"Not exhaustive: of {ranking.legal:,} distinct loadouts, {ranking.run_in_full:,} "
                "were run in full and the rest only screened. --all runs them all."
            )
        key = ["^ marks those that no other beats on every target."] if self._many_targets else []
        if more := len(ranking.loadouts[self._rows :]):
            key.append(f"{more} more are unbeaten: --format csv lists them all.")
        return page._replace(
            title=f"Loadouts of {ranking.unit}: {page.title.lower()}",
            blocks=[*page.blocks, Sentences([*key, search])],
        )

    def document(self) -> dict[str, Any]:
        return self.ranking.to_dict()

    def records(self) -> list[Record]:
        comparison = self.ranking.comparison
        loadouts = (loadout for loadout in self.ranking.loadouts for _ in comparison.columns)
        return [
            {**record, "weapons": "; ".join(loadout.weapons), "unbeaten": int(loadout.unbeaten)}
            for record, loadout in zip(CompareReport(comparison).records(), loadouts, strict=True)
        ]

    def chart(self) -> Chart:
        return self._table().chart()

    @property
    def _rows(self) -> int:
        """The best, and as many again of the unbeaten."""
        return 2 * self.top

    @property
    def _many_targets(self) -> bool:
        return len(self.ranking.comparison.columns) > 1

    def _table(self) -> CompareReport:
        comparison = self.ranking.comparison
        costs_differ = len({loadout.points for loadout in self.ranking.loadouts}) > 1
        rows = []
        for row, loadout in zip(comparison.rows, self.ranking.loadouts, strict=True):
            cost = f" ({loadout.points:,.5g} pts)" if costs_differ else ""
            mark = "^ " * (loadout.unbeaten and self._many_targets)
            rows.append(replace(row, label=f"{mark}{row.label}{cost}"))
        return CompareReport(replace(comparison, rows=tuple(rows[: self._rows])))


@dataclass(frozen=True, slots=True)
class CommitReport:
    commitment: Commitment

    def page(self) -> Page:
        commitment, best = self.commitment, self.commitment.best
        attack = AttackReport(commitment.result).page()
        blocks: list[Block] = [Sentences([self._verdict()])]
        if len(best.units) > 1 and best.chance:
            steps = enumerate(zip(best.units, best.chances, strict=True), 1)
            rows = [[Cell(f"{at}. {unit}"), Cell(self._percent(p))] for at, (unit, p) in steps]
            blocks.append(Table(["Attack in this order", "Destroyed by then"], rows))
        if commitment.runners_up:
            heading = "Runners-up" if commitment.needed is None else "One fewer, one more"
            blocks.append(
                Table([heading, "Points", "Chance"], [*map(self._row, commitment.runners_up)])
            )
        return attack._replace(
            title=f"To destroy {commitment.result.target} {100 * commitment.wanted:g}% of the time",
            blocks=blocks,
            notes=commitment.notes,
            not_applied=commitment.not_applied,
            method=self._method(),
        )

    def document(self) -> dict[str, Any]:
        return self.commitment.to_dict()

    def records(self) -> list[Record]:
        commitment = self.commitment
        return [
            {
                "edition": commitment.result.edition,
                "target": commitment.result.target,
                "rank": rank,
                "units": " then ".join(salvo.units),
                "points": salvo.points,
                "chance": salvo.chance,
                "enough": int(salvo.chance >= commitment.wanted - 1e-12),
                "not_applied": "; ".join(commitment.not_applied) if rank == 1 else None,
            }
            for rank, salvo in enumerate((commitment.best, *commitment.runners_up), 1)
        ]

    def chart(self) -> Chart:
        return AttackReport(self.commitment.result).chart()

    def _method(self) -> str:
        """The table is exact, unless a figure in it is the simulated attack's own."""
        result = self.commitment.result
        if result.trials is None or self.commitment.best.chance == result.destroyed.mean:
            return metrics.method(result)
        return "Exact. Only the chosen attack, in the JSON and the chart, was simulated."

    def _verdict(self) -> str:
        best = self.commitment.best
        sent = best.units[0] if len(best.units) == 1 else f"{len(best.units)} units"
        cost = "" if best.points is None else f" ({best.points:,.5g} points)"
        chance = self._percent(best.chance)
        if not best.chance:
            return "Nothing here can destroy it."
        if self.commitment.reached:
            return f"Send {sent}{cost}, for a chance of {chance}."
        return f"Nothing reaches that chance. The best there is, {sent}{cost}, gives {chance}."

    def _row(self, salvo: Salvo) -> list[Cell]:
        points = "-" if salvo.points is None else f"{salvo.points:,.5g}"
        return [Cell(", then ".join(salvo.units)), Cell(points), Cell(self._percent(salvo.chance))]

    def _percent(self, chance: float) -> str:
        return digits.percent(Metric(chance), None, 1)
