"""One attack on one screen."""

from rich.console import Group, RenderableType
from rich.text import Text

from mathhammer.report import metrics
from mathhammer.report.terminal import (
    BarChart,
    labelled,
    not_applied,
    paragraphs,
    table,
    under_one_label,
)
from mathhammer.result import Result

_CHART_TITLES = {
    "slain": "Chance to slay at least",
    "damage": "Chance to deal at least this damage",
}


def screen(result: Result, *, explain: bool = False) -> RenderableType:
    return paragraphs(
        _understood(result),
        _explanation(result) if explain else None,
        _funnel(result) if result.weapons else Text("No weapon can attack.", "yellow"),
        summary(result),
        _chart(result),
        not_applied(result.not_applied),
        Text(metrics.method(result), "dim"),
    )


def _understood(result: Result) -> RenderableType:
    return Group(
        Text.assemble((result.attacker, "bold"), (" into ", "dim"), (result.target, "bold")),
        labelled(
            [
                ("Rules", ", ".join((result.edition, *result.situation))),
                *under_one_label("Target", result.target_figures),
            ]
        ),
    )


def _funnel(result: Result) -> RenderableType:
    grid = table("Weapon", *(name.capitalize() for name in metrics.WEAPON_COLUMNS))
    for name, figures, cells in metrics.funnel(result):
        weapon = Text.assemble(
            name,
            (f"\n{figures}" if any(f not in name for f in figures.split(" + ")) else "", "dim"),
        )
        grid.add_row(weapon, *cells)
    return grid


def summary(result: Result) -> RenderableType:
    sampled = result.trials is not None
    grid = table("", "Mean", *["Error"] * sampled, "Bad to good luck (10%-90%)")
    for row in metrics.summary(result):
        grid.add_row(
            row.label, Text(row.mean, "bold"), *[Text(row.margin, "dim")] * sampled, row.luck
        )
    return grid


def _chart(result: Result) -> RenderableType | None:
    name = metrics.charted(result)
    bars = [(str(bar.number), bar.chance, bar.shown) for bar in metrics.at_least(result, name)]
    return BarChart(_CHART_TITLES[name], bars) if bars else None


def _explanation(result: Result) -> RenderableType:
    parts = []
    for weapon in result.weapons:
        grid = table("Step", "Roll", "Odds", "Because of", text_columns=4)
        for step in weapon.steps:
            grid.add_row(*map(Text, (step.step, step.roll, step.odds, ", ".join(step.reasons))))
        parts.append(Group(Text(weapon.name, "bold"), grid))
    return paragraphs(*parts)
