"""What there is to choose from: profiles and abilities."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from mathhammer.model.editions import Edition
from mathhammer.model.effects import EffectKind, Role
from mathhammer.model.notation import entry_lines, model_figures, weapon_figures
from mathhammer.model.units import Force, Unit, Weapon
from mathhammer.report.terminal import paragraphs, table

_CONDITIONS = (
    'Any ability takes a condition: "lethal hits: vehicle", "+1 to wound: non-monster/vehicle", '
    '"feel no pain 4+: mortal wounds", "invulnerable 5+: ranged" (or melee, psychic). X is a '
    "number or a roll such as D3."
)


def profile_list(entries: Iterable[tuple[Weapon | Unit, str]], edition: Edition) -> RenderableType:
    """Each entry comes with the name of its file, or with nothing if it is bundled."""
    units = table("Unit", "Points", "Models", text_columns=3)
    weapons = table("Weapon", "Figures", text_columns=2)
    for entry, file in entries:
        name = Text.assemble((entry.name, "bold"), (f"\n{file}" if file else "", "dim"))
        if isinstance(entry, Unit):
            units.add_row(name, _points(entry.points), Text("\n".join(_bodies(entry, edition))))
        else:
            modes = (
                f"{profile.mode}: " * bool(profile.mode) + weapon_figures(profile, edition)
                for profile in entry.profiles
            )
            weapons.add_row(name, Text("\n".join(modes)))
    return paragraphs(
        *(grid for grid in (units, weapons) if grid.row_count),
        Text(f"Edition {edition}. Bundled figures are typical and unofficial.", "dim"),
    )


def datasheet_list(units: Mapping[str, Unit]) -> RenderableType:
    """`units` are by their names with their factions."""
    grid = table("Datasheet", "Points", "Models", text_columns=3)
    for name, unit in units.items():
        bodies: Counter[str] = Counter()
        for model in unit.models:
            bodies[f"T{model.toughness} Sv{model.save}+ W{model.wounds}"] += model.count
        models = "\n".join(f"{count}x {body}" for body, count in bodies.items())
        grid.add_row(Text(name, "bold"), _points(unit.points), Text(models))
    how = 'Name one as datasheet:"NAME". The faction is needed only to tell namesakes apart.'
    return paragraphs(grid, Text(how, "dim"))


def profile_sheet(force: Force, edition: Edition) -> RenderableType:
    cost = "" if force.points is None else f", {_points(force.points)} points"
    lines: list[RenderableType] = [Text.assemble((force.name, "bold"), f" ({edition}{cost})")]
    for unit in force.units:
        for line in entry_lines(unit, edition):
            indent = len(line) - len(line.lstrip())
            lines.append(Padding(Text(line.lstrip()), (0, 0, 0, indent), expand=False))
        if unit.leads:
            lines.append(Text(f"Leads {unit.leads}"))
        if unit.grants:
            lines.append(Text(f"Grants the unit it leads: {', '.join(map(str, unit.grants))}"))
        if names := dict.fromkeys(rule.name for model in unit.models for rule in model.rules):
            lines.append(Text(f"Rules: {', '.join(names)}. `mathhammer rules` has their effects."))
    return Group(*lines)


def ability_list(rules: Iterable[EffectKind], edition: Edition) -> RenderableType:
    grids = {
        role: table(f"For the {role.value}", f"In {edition}", text_columns=2)
        for role in (Role.ATTACKER, Role.TARGET)
    }
    for rule in rules:
        grid = grids.get(rule.role, grids[Role.ATTACKER])
        grid.add_row(Text(rule.phrase_in(edition), "bold"), Text(rule.meanings[edition]))
    return paragraphs(*(g for g in grids.values() if g.row_count), Text(_CONDITIONS, "dim"))


def _bodies(unit: Unit, edition: Edition) -> Iterator[str]:
    counts: dict[str, int] = {}
    for model in unit.models:
        figures = model_figures(model, edition, Role.TARGET)
        counts[figures] = counts.get(figures, 0) + model.count
    return (f"{count}x {figures}" for figures, count in counts.items())


def _points(points: float | None) -> str:
    return "" if points is None else f"{points:.5g}"
