"""`mathhammer rules`."""

from typing import Annotated, Any

import typer

from mathhammer.cli.options import ARMIES, LIBRARY, Output, taking
from mathhammer.cli.output import tell
from mathhammer.cli.publishing import Format, Publisher


@taking(LIBRARY | {name: ARMIES[name] for name in ("detachment", "attach")})
def rules(
    side: Annotated[str, typer.Argument(help="A unit, FILE:NAME or a whole list.")],
    everything: Annotated[
        bool, typer.Option("--all", help="Add every rule that its faction could give it.")
    ] = False,
    format: Format = None,
    output: Output = None,
    **options: Any,
) -> None:
    """List a unit's or a list's rules, and when each one holds.

    \b
    Examples:
      mathhammer rules eradicators
      mathhammer rules army.txt
    """
    from mathhammer.model.effects import Role
    from mathhammer.reading.questions.options import read_options
    from mathhammer.reading.questions.references import read_references
    from mathhammer.reading.questions.scenarios import Reader
    from mathhammer.report.rule_list import RuleListReport

    publisher, references = Publisher(format, output), read_references(side, "side")
    reader = Reader(read_options(options), references)
    forces = reader.finder(Role.ATTACKER).each(references)
    reader.check(forces, ())
    sections, further = reader.rules.listed(forces)
    publisher.spare(reader.files)
    if everything:
        sections["From its faction"], further = further, []
    publisher.publish(RuleListReport(str(reader.edition), sections, len(further)))
    tell(dict.fromkeys(note for force in forces for note in force.notes))
