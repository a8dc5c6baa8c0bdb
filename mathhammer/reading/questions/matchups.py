"""The lists of a matchup, and the options of each of its four phases."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, TooLargeError, located, quoted
from mathhammer.model.editions import Family
from mathhammer.model.effects import Role
from mathhammer.model.scenario import Situation
from mathhammer.model.units import Force, Unit
from mathhammer.reading.bundled import BUNDLED
from mathhammer.reading.notation import quantities
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.namesakes import told_apart
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.sources import is_a_file
from mathhammer.reading.text import plain

FIELD = BUNDLED / "field"  # a folder of typical lists for each edition
PHASES = ("shooting", "melee")


class Roster(Struct, frozen=True):
    name: str
    forces: tuple[Force, ...]  # each is one unit, with its leaders attached
    short_names: tuple[str, ...]  # without those leaders
    units: tuple[Unit, ...] = ()  # with the leaders apart, if it is a whole list
    battle_size: int | None = None

    @property
    def points(self) -> float:
        return sum(force.points or 0 for force in self.forces)


class Lists(Struct, frozen=True):
    reader: Reader
    mine: Roster
    theirs: tuple[Roster, ...]

    @property
    def phases(self) -> tuple[str, ...]:
        """Returns those that the score counts."""
        asked = self.reader.options.situation
        said = zip(PHASES, (asked.shoot, asked.melee or asked.charged), strict=True)
        return tuple(phase for phase, is_named in said if is_named) or PHASES

    def options(self, phase: str, *, in_reply: bool) -> Options:
        """The lists have their detachments already. In reply, theirs is the attacker."""
        own = self.reader.options
        situation = replace(own.situation, shoot=True, melee=False, charged=False)
        if phase == "melee":
            situation = Situation(melee=True, charged=True, precision=situation.precision)
        own = replace(
            own,
            situation=situation,
            edition=self.reader.edition,
            detachment=(),
            target_detachment=(),
        )
        if in_reply:
            return replace(
                own, rule=own.target_rule, target_rule=own.rule, buffs=(), target_buffs=()
            )
        return own


def read_lists(
    mine: str, theirs: Sequence[str], options: Options, battle_size: object = None
) -> Lists:
    """Reads a matchup's lists. If no opponent is named, the edition's typical lists are used."""
    if options.weapon:
        raise InputError("--weapon does not suit whole lists. Leave it out.")
    if len(theirs) > limits.OPPONENTS:
        raise TooLargeError(f"matchup takes {limits.OPPONENTS} opponents at most. Name fewer.")
    ours = read_references(mine, "list")
    others = [read_references(text, "opponent") for text in theirs]
    reader = Reader(options, [each for side in (ours, *others) for each in side], Files())
    if reader.edition.family is not Family.MODERN:
        raise InputError(f"matchup is for 9e and later. In {reader.edition}, use compare.")
    if not others:
        paths = sorted((FIELD / reader.edition).glob("*.txt"))
        others = [[Reference(str(path), file=str(path))] for path in paths]
    if not others:
        raise InputError(f"there are no typical lists for {reader.edition}. Name some with --vs.")
    own = _roster(ours, reader, Role.ATTACKER)
    if battle_size is not None:
        with located("--battle-size"):
            own = replace(own, battle_size=quantities.whole(plain(str(battle_size)), 1, 10**6))
    rosters = [_roster(side, reader, Role.TARGET) for side in others]
    reader.check(own.forces, [force for roster in rosters for force in roster.forces])
    names = [roster.name for roster in rosters]
    for at, side in enumerate(others):
        if names.count(names[at]) > 1:
            rosters[at] = replace(rosters[at], name=side[0].typed)
    return Lists(reader, own, tuple(rosters))


def _roster(references: Sequence[Reference], reader: Reader, role: Role) -> Roster:
    finder = reader.finder(Role.EITHER, second=role is Role.TARGET)
    first, *rest = finder.games.resolved(references)
    if rest or not first.file or first.name is not None:
        force = reader.rules.equipped(finder.force(references), role)
        return _checked(Roster(force.name, (force,), (force.name,)))
    parts = finder.whole_file(first)
    forces = tuple(reader.rules.equipped(finder.assembled([part]), role) for part in parts)
    units = (
        u for part in parts for apart in told_apart([part]) for u in (apart.unit, *apart.leaders)
    )
    whole = reader.rules.equipped(Force("", tuple(units)), role) if role is Role.ATTACKER else None
    path = Path(first.file)
    roster = Roster(
        path.stem if path.suffix and is_a_file(path) else references[0].typed,
        forces,
        tuple(part.unit.name for part in parts),
        whole.units if whole else (),
        finder.entries(first.file).battle_size,
    )
    return _checked(replace(roster, name="standard input") if first.file == "-" else roster)


def _checked(roster: Roster) -> Roster:
    """A unit that comes free with another, as a Knight's pilot does, is left out."""
    name = quoted(roster.name)
    kept = [at for at, f in enumerate(roster.forces) if f.points or not f.units[0].data]
    forces = tuple(roster.forces[at] for at in kept)
    if len(forces) > limits.ALLOCATION_UNITS:
        raise TooLargeError(
            f"{name} has {len(forces)} units, and the limit is {limits.ALLOCATION_UNITS}."
        )
    for force in forces or roster.forces:
        if not force.points:
            raise InputError(
                f"matchup and --improve need each unit's cost, and in {name} {force.name} has "
                'none. Add "points:" to a unit, or "80pts" to a stat line.'
            )
        if not all(model.has_body for model in force.models):
            raise InputError(f"in {name}, {force.name} has no Toughness, so it cannot be attacked.")
    return replace(roster, forces=forces, short_names=tuple(roster.short_names[at] for at in kept))
