"""`loadouts` and `commit`, as reports."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.report import metrics
from mathhammer.report.attack import AttackReport, explanation, funnel
from mathhammer.report.compare import CompareReport
from mathhammer.report.page import Block, Cell, Chart, Lines, Page, Record, Sentences, Series, Table
from mathhammer.report.rules import of_remarks, with_rules
from mathhammer.results import digits
from mathhammer.results.attack import Metric
from mathhammer.results.decisions import Commitment, Ranking, Salvo

_MOST_ROWS = 8  # of activations


class LoadoutsReport(Struct, frozen=True):
    ranking: Ranking
    top: int

    def page(self) -> Page:
        ranking, page = self.ranking, self._table().page()
        if ranking.exhaustive:
            search = f"All {ranking.legal:,} distinct loadouts were run in full."
        elif not ranking.is_whole:
            search = f"Not exhaustive: {ranking.run_in_full:,} were run in full. --all runs more."
        else:
            search = (
                f"Not exhaustive: of {ranking.legal:,} distinct loadouts, {ranking.run_in_full:,} "
                "were run in full and the rest only screened. --all runs them all."
            )
        lines = [search]
        shown = self._shown()
        if more := sum(
            each.unbeaten for at, each in enumerate(ranking.loadouts) if at not in shown
        ):
            lines.append(f"{more} more are unbeaten: --format csv lists them all.")
        others = "no other" if ranking.exhaustive else "no other run in full"
        key = f"^ is unbeaten: {others} is as good on every target and better on one.\n"
        return replace(
            page,
            title=f"Loadouts of {ranking.unit}: {page.title.lower()}",
            facts=[*page.facts, *self._common_cost()],
            blocks=[*page.blocks, Sentences(lines)],
            method=key * self._many_targets + page.method,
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

    def _common_cost(self) -> list[tuple[str, str]]:
        cost, *others = {loadout.points for loadout in self.ranking.loadouts}
        return [] if others or cost is None else [("Points", f"{cost:,.5g} for each of these")]

    def _shown(self) -> list[int]:
        """The best overall, the best into each target, and the others while they fit."""
        rows = self.ranking.comparison.rows
        columns = zip(*(row.scores for row in rows), strict=True)
        winners = [next((at for at, s in enumerate(scores) if s.best), 0) for scores in columns]
        wanted = dict.fromkeys((*range(len(rows))[: self.top], *winners))
        return sorted(
            list(wanted | dict.fromkeys(range(len(rows))))[: max(len(wanted), 2 * self.top)]
        )

    @property
    def _many_targets(self) -> bool:
        return len(self.ranking.comparison.columns) > 1

    def _table(self) -> CompareReport:
        comparison = self.ranking.comparison
        costs_differ = len({loadout.points for loadout in self.ranking.loadouts}) > 1
        rows, verdict = [], comparison.verdict
        for row, loadout in zip(comparison.rows, self.ranking.loadouts, strict=True):
            verdict = tuple(line.replace(loadout.name, loadout.short_label) for line in verdict)
            cost = f" ({loadout.points:,.5g} pts)" if costs_differ else ""
            mark = "^ " * (loadout.unbeaten and self._many_targets)
            rows.append(replace(row, label=f"{mark}{loadout.short_label}{cost}"))
        shown = tuple(rows[at] for at in self._shown())
        return CompareReport(replace(comparison, rows=shown, verdict=verdict))


class CommitReport(Struct, frozen=True):
    commitment: Commitment
    explain: bool = False

    def page(self) -> Page:
        commitment, best = self.commitment, self.commitment.best
        attack = AttackReport(commitment.result).page()
        blocks: list[Block] = []
        if self.explain:
            blocks += [*map(explanation, commitment.result.weapons), funnel(commitment.result)]
        blocks.append(Sentences([self._verdict(), *self._activations()]))
        if (chances := commitment.chances_by_activation)[1:]:
            steps = list(enumerate(chances, 1))[-_MOST_ROWS:]
            rows = [[Cell(str(at)), Cell(self._percent(p))] for at, p in steps]
            blocks.append(Table(["Activations", "Destroyed by then"], rows))
        if len(best.units) > 1 and best.chance:
            order = enumerate(zip(best.units, best.chances, strict=True), 1)
            rows = [[Cell(f"{at}. {unit}"), Cell(self._percent(p))] for at, (unit, p) in order]
            blocks.append(Table(["Attack in this order", "Destroyed by then"], rows))
        if commitment.runners_up:
            heading = "Runners-up" if commitment.needed is None else "One fewer, one more"
            blocks.append(
                Table([heading, "Points", "Chance"], [*map(self._row, commitment.runners_up)])
            )
        title = f"To destroy {commitment.result.target} {100 * commitment.wanted:g}% of the time"
        page = Page(title, attack.facts, blocks, self._method())
        return with_rules(
            page, [commitment.result], of_remarks(commitment.remarks), explain=self.explain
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
                "enough": int(commitment.reached and salvo.chance >= commitment.wanted - 1e-12),
                "not_applied": "; ".join(commitment.not_applied) if rank == 1 else None,
                "activations": commitment.activations,
                "activations_needed": commitment.activations_needed,
            }
            for rank, salvo in enumerate((commitment.best, *commitment.runners_up), 1)
        ]

    def chart(self) -> Chart:
        best = self.commitment.best
        if len(best.units) == 1:
            return AttackReport(self.commitment.result).chart()
        steps = range(1, len(best.units) + 1)
        order = ", ".join(
            f"{at}.\N{NO-BREAK SPACE}{unit}" for at, unit in zip(steps, best.units, strict=True)
        )
        series = [Series("Destroyed", best.chances)]
        label = f"After {order}"
        ticks = [str(step) for step in steps]
        title, wanted = self.page().title, self.commitment.wanted
        return Lines(title, label, "Chance destroyed", steps, series, True, ticks, wanted)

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
        if self.commitment.activations and not self.commitment.reached:
            return f"One activation of {sent}{cost} gives {chance}."
        if not best.chance:
            return "Nothing here can destroy it."
        if self.commitment.reached:
            return f"Send {sent}{cost}, for a chance of {chance}."
        return f"Nothing reaches that chance. The best there is, {sent}{cost}, gives {chance}."

    def _activations(self) -> list[str]:
        mean, needed = self.commitment.activations, self.commitment.activations_needed
        if mean is None:
            return []
        enough = f", and {needed:,} to be that sure" if needed else ""
        return [f"It needs {mean:,.1f} activations on average{enough}."]

    def _row(self, salvo: Salvo) -> list[Cell]:
        points = "-" if salvo.points is None else f"{salvo.points:,.5g}"
        return [Cell(", then ".join(salvo.units)), Cell(points), Cell(self._percent(salvo.chance))]

    def _percent(self, chance: float) -> str:
        return digits.percent(Metric(chance), None, 1)
