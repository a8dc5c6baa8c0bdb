"""The sides and options of a question about many attackers or many targets."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted
from mathhammer.model.effects import Role
from mathhammer.model.units import Force
from mathhammer.reading.notation import quantities
from mathhammer.reading.questions.arming import armed
from mathhammer.reading.questions.equipping import check_one_army
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.reach import places_of
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.scenarios import Reader, check_armed
from mathhammer.reading.text import plain, shown

Weights = str | Iterable[float] | Mapping[str, float] | None


class Sides(Struct, frozen=True):
    """The attackers and the targets of a question about many."""

    reader: Reader
    attackers: tuple[Force, ...]
    targets: tuple[Force, ...]
    attacker_labels: tuple[str, ...]  # their names, made distinct
    target_labels: tuple[str, ...]
    typed: tuple[Reference, ...] = ()  # the parts of the first attacker


def read_sides(
    attackers: Sequence[str],
    targets: Sequence[str],
    options: Options,
    files: Files | None = None,
    *,
    as_issued: bool = False,
) -> Sides:
    """A file stands for all its units. No targets stand for the bundled standard ones."""
    if not attackers:
        raise InputError("there is no attacker. Give a name, a file or a stat line.")
    ours = [read_references(text, "attacker") for text in attackers]
    theirs = [read_references(text, "target") for text in targets]
    reader = Reader(options, [reference for side in ours + theirs for reference in side], files)
    forces, homes = [], []
    for references in ours:
        found = reader.finder(Role.ATTACKER, as_issued=as_issued).each(references)
        if len(found) == 1:  # an army may well have a unit without weapons
            check_armed(found[0], melee=False)
        forces += _with_melee_hint(found, options)
        homes += [references[0].file] * len(found)
    finder = reader.finder(Role.TARGET)
    enemies = [(force, side[0].file) for side in theirs for force in finder.each(side)]
    enemies = enemies or [(force, None) for force in finder.standard()]
    reader.check(forces, [force for force, _ in enemies])
    return Sides(
        reader,
        armed([reader.rules.equipped(force, Role.ATTACKER) for force in forces], options.weapon),
        tuple(reader.rules.equipped(force, Role.TARGET) for force, _ in enemies),
        _labels(list(zip(forces, homes, strict=True))),
        _labels(enemies),
        tuple(ours[0]),
    )


def read_army(army: Sequence[str], targets: Sequence[str], options: Options) -> Sides:
    """Reads attackers that are one army, and not rivals, so that they share its enhancements."""
    sides = read_sides(army, targets, options)
    units = [unit for force in sides.attackers for unit in force.units]
    check_one_army(units, (), sides.reader.files.packs[sides.reader.edition])
    return sides


def _with_melee_hint(army: list[Force], options: Options) -> list[Force]:
    """Adds a hint about --melee where every unit has a gun, and so none would be seen to fight."""
    situation = options.situation
    is_said = situation.melee or situation.shoot or situation.charged
    is_said = is_said or any(unit.situation.charged for force in army for unit in force.units)
    kinds = [force.weapon_kinds for force in army]
    if is_said or len(army) < 2 or {"melee"} in kinds or not any("melee" in own for own in kinds):
        return army
    note = "This is shooting alone. Add --melee for the Fight phase."
    return [replace(force, notes=(*force.notes, note)) for force in army]


def _labels(forces: Sequence[tuple[Force, str | None]]) -> tuple[str, ...]:
    """Namesakes are told apart by their files or, failing that, by number."""
    homes: dict[str, set[str | None]] = {}
    for force, file in forces:
        homes.setdefault(force.name, set()).add(file)
    labels = [
        f"{force.name} ({shown(Path(file))})" if file and len(homes[force.name]) > 1 else force.name
        for force, file in forces
    ]
    copies, seen = Counter(labels), Counter[str]()
    for at, label in enumerate(labels):
        if copies[label] > 1:
            seen[label] += 1
            labels[at] = f"{label} #{seen[label]}"
    return tuple(labels)


def read_top(top: object) -> int:
    with located("--top"):
        return quantities.whole(plain(str(top)), 1, limits.LOADOUTS)


def read_chance(chance: object) -> float:
    """A percentage. One below 1 needs its %, since it might have been meant as a fraction."""
    text = plain(str(chance))
    with located("--chance"):
        percent = quantities.decimal(text, "%")
        if not 0 < percent <= 100:
            raise InputError(f"{quoted(text)} is impossible. Use a percentage such as 90.")
        if percent < 1 and not text.endswith("%"):
            raise InputError(f"write {100 * percent:g} for {100 * percent:g}%, or else {text}%.")
    return percent / 100


def read_weights(weights: Weights, targets: Sequence[Force]) -> tuple[float, ...]:
    """ "3,1,1" gives a weight for each target; "marines=3" leaves the others at 1."""
    if weights is None:
        return (1.0,) * len(targets)
    if isinstance(weights, str):
        pairs = [part.rpartition("=")[::2] for part in plain(weights).split(",")]
    elif isinstance(weights, Mapping):
        pairs = [(str(name), f"{weight:f}") for name, weight in weights.items()]
    else:
        pairs = [("", f"{weight:f}") for weight in weights]
    with located("--weights"):
        numbers = [quantities.decimal(weight.strip()) for _, weight in pairs]
        if any(name for name, _ in pairs):
            labels = [target.name for target in targets]
            if not all(name.strip() for name, _ in pairs):
                raise InputError("write NAME=WEIGHT for each, or for none.")
            places = (tuple(places_of(name, labels, "target")) for name, _ in pairs)
            named = dict(zip(places, numbers, strict=True))
            if len(named) < len(pairs):
                raise InputError("a target is named twice. Give it one weight.")
            numbers = [
                next((w for own, w in named.items() if at in own), 1.0)
                for at in range(len(targets))
            ]
        if len(numbers) != len(targets):
            raise InputError(f"there are {len(numbers)} for {len(targets)} targets. Give one each.")
        if not any(numbers):
            raise InputError("they cannot all be 0.")
    return tuple(numbers)
