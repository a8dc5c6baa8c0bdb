"""The options that commands share. They arrive as text, and `reading.options` checks them."""

import inspect
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

import typer

Command = TypeVar("Command", bound=Callable[..., None])


def _value(flag: str, metavar: str, help: str) -> Any:
    return Annotated[str | None, typer.Option(flag, metavar=metavar, help=help)]


def repeatable(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=f"{help} Repeatable.")


def _values(flag: str, metavar: str, help: str) -> Any:
    return Annotated[list[str] | None, repeatable(flag, metavar, help)]


def switch(flag: str, help: str) -> Any:
    return Annotated[bool | None, typer.Option(flag, help=help)]


LIBRARY = {
    "edition": _value(
        "--edition", "NAME", "11e, 10e, 9e, 7e, 5e-house or 1992. Default: a file's own, else 11e."
    ),
    "profiles": _values("--profiles", "PATH", "A YAML file or folder to look names up in."),
}
ABILITIES = {
    "weapon": _values("--weapon", "NAME", 'Use only this weapon, or "NAME (MODE)".'),
    "with_": _values("--with", "ABILITY", "Give all the attacker's weapons an ability."),
    "target_with": _values("--target-with", "ABILITY", "Give the whole target an ability."),
    "rule": _values("--rule", "NAME", "Switch on a rule or stratagem for the attacker."),
    "target_rule": _values("--target-rule", "NAME", "Switch on a rule for the target."),
    "no_rule": _values("--no-rule", "NAME", "Leave a rule out, on either side."),
    "no_rules": switch("--no-rules", "Leave out all rules but those that are switched on."),
}
ARMIES = {
    "detachment": _values("--detachment", "NAME", "The attacker's detachment."),
    "target_detachment": _values("--target-detachment", "NAME", "The target's detachment."),
    "attach": _values("--attach", "PAIR", 'Move a leader: "LEADER: UNIT", or "LEADER: none".'),
    "unit_": _values("--unit", "UNIT", 'Amend a unit of the attacker\'s list: "NAME [at 9]".'),
    "target_unit": _values("--target-unit", "UNIT", 'Amend a target: "NAME [5 wounds left]".'),
}
SITUATION = {
    "range": _value("--range", "INCHES", "The distance. By default, in range but beyond half."),
    "half_range": switch("--half-range", "Every weapon is within half range."),
    "stationary": switch("--stationary", "The attacker stood still."),
    "moved": switch("--moved", "The attacker moved."),
    "advanced": switch("--advanced", "The attacker advanced."),
    "melee": switch("--melee", "Use the melee weapons. A unit with no guns always does."),
    "shoot": switch("--shoot", "Shoot. With --melee, and in a fight, shoot first."),
    "cover": switch("--cover", "The target has cover."),
    "charged": switch("--charged", "The attacker charged, and so fights."),
    "overwatch": switch("--overwatch", "The attacker fires Overwatch."),
    "indirect": switch("--indirect", "The attacker cannot see the target."),
    "engaged": switch("--engaged", "The attacker shoots while engaged."),
    "target_engaged": switch("--target-engaged", "The target is in combat with another unit."),
    "morale": switch("--morale", "Also give the chance that the target's nerve fails."),
    "precision": switch("--precision", "Precision weapons go for the first character."),
}
GROUND = {
    "facing": _value("--facing", "SIDE", "Before 9e: a vehicle's front, side or rear."),
    "formation": _value(
        "--formation",
        "SHAPE",
        'For markers: block, line, column, ranks, cluster, ring or "0,0 2,0".',
    ),
    "spacing": _value("--spacing", "INCHES", "The gap between bases; 1 by default."),
    "base": _value("--base", "SIZE", "25mm by default; 1in; or 3x5in for a hull."),
    "aim": _value("--aim", "X,Y", "Where markers are aimed; by default the best spot."),
}
ENGINE = {
    "simulate": switch("--simulate", "Sample the answer (the default)."),
    "exact": switch("--exact", "Solve the answer exactly."),
    "trials": _value("--trials", "N", "How many trials: 1000000, 1e7 or 10M."),
    "error": _value("--error", "E", "Run until mean damage has a standard error below E."),
    "seed": _value("--seed", "N", "Roll another set of dice. The default is 0."),
    "threads": _value("--threads", "N", "Cores to use; all by default. Figures stay the same."),
}
CALCULATION = LIBRARY | ABILITIES | ARMIES | SITUATION | GROUND | ENGINE

Targets = Annotated[
    list[str] | None,
    repeatable("--vs", "TARGET", "A target or a file; by default the standard set."),
]
Metric = Annotated[
    str, typer.Option("--metric", metavar="NAME", help="damage, slain, destroyed, hits, ...")
]
Goal = Annotated[
    str,
    typer.Option("--metric", metavar="NAME", help="Choose weapons for damage, slain, ..."),
]
Explain = Annotated[bool, typer.Option("--explain", help="Show each step's roll, odds and rules.")]
PerPoints = Annotated[bool, typer.Option("--per-points", help="Give figures per 100 points.")]
Weights = Annotated[
    str | None,
    typer.Option(
        "--weights", metavar="LIST", help='How much each target counts: "3,1" or "knight=3".'
    ),
]
Output = Annotated[
    str | None, typer.Option("--output", "-o", metavar="FILE", help="Write the result to a file.")
]


def format_option(formats: tuple[str, ...]) -> Any:
    choices = f"{', '.join(formats[:-1])} or {formats[-1]}"
    said = f"{choices}; by default, by file suffix."
    return typer.Option("--format", metavar="NAME", help=said, autocompletion=lambda: formats)


def taking(shared: Mapping[str, Any]) -> Callable[[Command], Command]:
    """Show Typer the `shared` options in place of a command's `**options`."""

    def extend(command: Command) -> Command:
        signature = inspect.signature(command)
        own = [p for p in signature.parameters.values() if p.kind is not p.VAR_KEYWORD]
        added = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for name, kind in shared.items()
        ]
        command.__signature__ = signature.replace(parameters=own + added)  # type: ignore[attr-defined]
        command.__annotations__ = {p.name: p.annotation for p in own + added}
        return command

    return extend
