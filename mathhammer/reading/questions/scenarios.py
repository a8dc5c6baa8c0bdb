"""Sides and options, as typed, to a Scenario: settles the edition and where names are found."""

import os
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mathhammer.errors import InputError, located, quoted
from mathhammer.memo import by_identity
from mathhammer.model.editions import DEFAULT_EDITION, Edition
from mathhammer.model.effects import Effect, Role
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force
from mathhammer.reading.notation import quantities
from mathhammer.reading.notation.effects import as_defence
from mathhammer.reading.notation.names import readings
from mathhammer.reading.packs.catalogue import EDITIONS
from mathhammer.reading.profiles.files import Entries, ProfileFile
from mathhammer.reading.questions.arming import armed_with
from mathhammer.reading.questions.library import Files, Library
from mathhammer.reading.questions.mustering import Amendments, check_amendments
from mathhammer.reading.questions.options import Options
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.rules_in_play import RuleFinder
from mathhammer.reading.questions.sides import Finder
from mathhammer.reading.questions.stratagems import EPIC_CHALLENGE
from mathhammer.reading.sources import DATASHEET, FACTION
from mathhammer.reading.text import key, shown


class WhatIf(Struct, frozen=True):
    """Abilities and rules to try, beside those of the options."""

    buffs: tuple[Effect, ...] = ()
    target_buffs: tuple[Effect, ...] = ()
    rules: tuple[str, ...] = ()
    target_rules: tuple[str, ...] = ()
    detachments: tuple[str, ...] = ()
    target_detachments: tuple[str, ...] = ()
    without: tuple[str, ...] = ()  # rules that are on, by their whole names
    target_without: tuple[str, ...] = ()


AS_ASKED = WhatIf()


class Reader:
    """Reads the sides of one question. All their references are needed to settle the edition."""

    def __init__(
        self,
        options: Options,
        references: Iterable[Reference] = (),
        files: Files | None = None,
        environment: Mapping[str, str] = os.environ,
    ) -> None:
        self.options, self.files = options, files or Files()
        references = list(references)
        self.files.use_tables(options.profiles)
        with located("MATHHAMMER_PROFILES"):
            paths = environment.get("MATHHAMMER_PROFILES", "").split(os.pathsep)
            self.files.use_tables(filter(None, paths))
            standing = self.files.under(filter(None, paths))
        given = self.files.under(options.profiles)
        listed = [reference for reference in references if reference.file]
        own = (each.file for each in listed if each.file and not each.is_from(DATASHEET, FACTION))
        named = [self.files.open(self.files.path(file), options.edition) for file in own]
        named += [file for file in given if file.path in map(self.files.path, options.profiles)]
        named += _suppliers(references, given, standing)
        self.edition = options.edition or _edition_of(named) or _standing_edition(environment)
        if not (options.edition or named or self.edition in EDITIONS) and listed:
            self.edition = DEFAULT_EDITION  # only datasheets are named, and it has none
        self.library: Library = self.files.library(self.edition, given, standing)
        self.rules = RuleFinder(options, self.files.packs[self.edition])
        self._ours = Amendments(options.attach, "--unit", options.unit)
        self._theirs = Amendments(options.attach, "--target-unit", options.target_unit)
        for file in given:
            if file in named:
                self.library.entries(file)  # a faulty file is an error, used or not

    def finder(self, role: Role, *, second: bool = False, as_issued: bool = False) -> Finder:
        """The `second` side of a fight has the target's options."""
        options, ours = self.options, role is not Role.TARGET and not second
        own = (
            (self._ours, options.detachment) if ours else (self._theirs, options.target_detachment)
        )
        return Finder(self.library, self.files, role, *own, as_issued=as_issued)

    def check(self, attackers: Sequence[Force], targets: Sequence[Force]) -> None:
        """Raises if a name in the options has fitted none of the sides that were found."""
        options = self.options
        check_amendments("--attach", options.attach, [self._ours, self._theirs])
        check_amendments("--unit", options.unit, [self._ours])
        check_amendments("--target-unit", options.target_unit, [self._theirs])
        self.rules.check(attackers, targets)

    def scenario(
        self,
        attacker: Force,
        target: Force,
        tried: WhatIf = AS_ASKED,
        metric: str = "damage",
        *,
        fight: bool = False,
    ) -> Scenario:
        """Builds the scenario, with each side's rules switched on or off."""
        options, situation = self.options, self.options.situation
        attacker = self.rules.in_play(
            attacker, Role.ATTACKER, tried.rules, detachments=tried.detachments, off=tried.without
        )
        role = Role.EITHER if fight and "melee" in target.weapon_kinds else Role.TARGET
        target = self.rules.in_play(
            target,
            role,
            tried.target_rules,
            detachments=tried.target_detachments,
            off=tried.target_without,
        )
        if _challenges(attacker) or _challenges(target):
            situation = replace(situation, precision=True)
        defences = options.target_buffs + tried.target_buffs
        if not fight:
            if is_carried_elsewhere(target):
                line = (
                    "[embarked]: the target's sum has no transport, so it is attacked in the open"
                )
                target = replace(target, not_applied=(*target.not_applied, line))
            defences = tuple(as_defence(effect, self.edition) for effect in defences)
        buffs = options.buffs + tried.buffs
        return Scenario(self.edition, attacker, target, situation, buffs, defences, metric=metric)


def is_carried_elsewhere(target: Force) -> bool:
    """Says whether a target is embarked, but has no transport in its own sum."""
    if not target.units[0].situation.embarked:
        return False
    models = target.models
    carriers = (m.is_monster_or_vehicle or m.keywords & {"transport", "building"} for m in models)
    return not (models[1:] and any(carriers))


@by_identity(4096)
def _challenges(force: Force) -> bool:
    return any(own.active and own.rule.name == EPIC_CHALLENGE for own in force.rules)


def read_scenario(
    attacker: str,
    target: str,
    options: Options,
    files: Files | None = None,
    environment: Mapping[str, str] = os.environ,
    *,
    metric: str = "damage",
) -> Scenario:
    attackers, targets = read_references(attacker, "attacker"), read_references(target, "target")
    reader = Reader(options, attackers + targets, files, environment)
    ours, theirs = (
        reader.finder(Role.ATTACKER).in_turn(attackers),
        reader.finder(Role.TARGET).force(targets),
    )
    if options.weapon:
        ours = armed_with(ours, options.weapon)
    reader.check([ours], [theirs])
    scenario = reader.scenario(ours, theirs, metric=metric)
    # In 1992 guns and grenades are used in melee too.
    only_melee = options.situation.melee and not options.situation.shoot
    check_armed(scenario.attacker, only_melee and reader.edition is not Edition.BATTLE_MANUAL)
    return scenario


def check_armed(attacker: Force, melee: bool) -> None:
    name = quoted(attacker.name)
    if not attacker.can_attack:
        raise InputError(
            f"the attacker {name} has no weapons. Attack with a weapon, an armed unit, or a stat "
            'line such as "10x A2 BS3+ S4 AP-1 D1". The attacker comes first, then the target.'
        )
    if melee and attacker.weapon_kinds == {"ranged"}:
        raise InputError(f"{name} has no melee weapons. Leave out --melee, or write WS for BS.")


def read_file(file: str, options: Options) -> Entries:
    reader = Reader(options, [Reference(file, file=file)])
    return reader.library.entries(reader.files.open(reader.files.path(file), reader.edition))


def _suppliers(references: list[Reference], *shelves: tuple[ProfileFile, ...]) -> list[ProfileFile]:
    """The files, in the user's folders, that the bare names will be found in."""
    files = []
    for reference in references if any(shelves) else ():
        if reference.name and not reference.file:
            names = set(map(key, readings(reference.name)))
            found = ([file for file in shelf if names & file.names] for shelf in shelves)
            files += next(filter(None, found), [])
    return files


def _edition_of(files: Iterable[ProfileFile]) -> Edition | None:
    editions = {file.edition: file for file in files if file.edition}
    if len(editions) > 1:
        stated = ", ".join(f"{shown(file.path)} is {edition}" for edition, file in editions.items())
        raise InputError(f"the files disagree on the edition: {stated}. Choose with --edition.")
    return next(iter(editions), None)


def _standing_edition(environment: Mapping[str, str]) -> Edition:
    with located("MATHHAMMER_EDITION"):
        text = environment.get("MATHHAMMER_EDITION", "").strip()
        return quantities.edition(text) if text else DEFAULT_EDITION
