"""Puts a game's questions to the functions that the other commands use."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from mathhammer.analysis.allocate.allocation import SPLITS, Aims, Turn
from mathhammer.analysis.attack import resolve, sampling_for
from mathhammer.analysis.play.changing import head_of
from mathhammer.engines.sampling import Progress
from mathhammer.errors import InputError
from mathhammer.model.games import FRESH, SIDES, Member, other_side
from mathhammer.reading.games.lines import Planning, Question
from mathhammer.reading.notation.changes import is_of_the_whole_unit
from mathhammer.reading.notation.effects import phrases
from mathhammer.reading.notation.names import trimmings
from mathhammer.reading.questions.batches import read_metric, read_sides
from mathhammer.reading.questions.fights import read_bout, read_fight
from mathhammer.reading.questions.games import WHOSE, Armies
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.mustering import standing_units
from mathhammer.reading.questions.options import Options, options_of, overridden, read_values
from mathhammer.reading.questions.parts import mortal_wounds_typed
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.scenarios import read_scenario
from mathhammer.results.game import Asked, Planned, Squad, Standing

GAME = "game.yaml"  # what the game is called in questions, whatever its file's name


class Asker:
    """`standing_options` are the values of those that `play` itself was given."""

    def __init__(
        self, armies: Armies, files: Files, standing_options: Mapping[str, Any], progress: Progress
    ) -> None:
        self._armies, self._files, self._progress = armies, files, progress
        self._standing_options = standing_options

    def answer(self, question: Question) -> Asked:
        given = dict(question.options)
        metric = read_metric(given.pop("metric", "damage"))
        bout = read_bout(charge=given.pop("charge", None), rounds=given.pop("rounds", None))
        attackers = read_references(question.attacker, "attacker")
        targets = read_references(question.target, "target")
        side = self._attacking_side(attackers, targets)
        first, ours = self._side(attackers, side)
        second, theirs = self._side(targets, other_side(side))
        if len(ours) == len(theirs) == 1 and not {"range", "half_range"} & given.keys():
            reach = self._armies.states(side).get(ours[0].name, FRESH).reach or {}
            given["range"] = reach.get(theirs[0].name)
        options = self._options(given, in_phase=not question.is_a_fight)
        if question.is_a_fight:
            scenario = read_fight(first, second, options, self._files, bout=bout, metric=metric)
        else:
            scenario = read_scenario(first, second, options, self._files, metric=metric)
        sampling = sampling_for(options)
        result = resolve(scenario, sampling, self._progress, bout if question.is_a_fight else None)
        squads = (tuple(squad_of(each, self._armies) for each in own) for own in (ours, theirs))
        return Asked(result, question.is_a_fight, *squads)

    def plan(self, line: Planning) -> Planned:
        given, side, enemy = dict(line.options), line.side, other_side(line.side)
        metric, weights = given.pop("metric", None), given.pop("weights", None)
        cp, splits = given.pop("cp", 0), given.pop("splits", SPLITS)
        ours, theirs = (
            [u.name for u in standing_units(self._armies.standing(s))] for s in (side, enemy)
        )
        states = [self._armies.states(side).get(name, FRESH) for name in ours]
        options = self._options(given, in_phase=True)
        sides = read_sides([f"{GAME}:{side}"], [f"{GAME}:{enemy}"], options, self._files)
        nothing = Planned(
            (),
            self._by_label(sides.attacker_labels, side, ours),
            self._by_label(sides.target_labels, enemy, theirs),
            self._armies.game.history.now.melee,
        )
        if not (ready := [at for at, state in enumerate(states) if not state.done]):
            return nothing
        sides = replace(
            sides,
            attackers=tuple(sides.attackers[at] for at in ready),
            attacker_labels=tuple(sides.attacker_labels[at] for at in ready),
        )
        reaches = [
            {
                t: (own or {}).get(name)
                for t, name in enumerate(theirs)
                if own is None or name in own
            }
            for own in (states[at].reach for at in ready)
        ]
        aims = replace(Aims.read(sides, metric, weights, (), cp, splits), reaches=reaches)
        turn = Turn(sides, aims, self._progress)
        if line.only_next:
            return replace(nothing, assignments=turn.opening())
        whole = turn.allocation()
        return replace(nothing, assignments=whole.assignments, whole=whole)

    def _by_label(
        self, labels: Sequence[str], side: str, names: Sequence[str]
    ) -> dict[str, Standing]:
        units = (squad_of(Member(side, name), self._armies)[0] for name in names)
        return dict(zip(labels, units, strict=True))

    def _options(self, given: Mapping[str, Any], *, in_phase: bool) -> Options:
        values = overridden(self._standing_options, read_values(given))
        if in_phase and self._armies.game.history.now.melee and "shoot" not in values:
            values["melee"] = True
        return options_of(values)

    def _attacking_side(self, attackers: list[Reference], targets: list[Reference]) -> str:
        """Where both armies have such units, it is the player's own that attacks."""

        def can_be_of(references: list[Reference], side: str) -> bool:
            found = (self._armies.fitting(r.typed)[0] for r in references if _is_a_name(r))
            return all(any(member.side == side for member in own) for own in found)

        for side in SIDES:
            if can_be_of(attackers, side) and can_be_of(targets, other_side(side)):
                return side
        # A name that fits one army best may still fit the other, so the first name decides.
        first = next(filter(_is_a_name, (*attackers, *targets)))
        side = (self._armies.fitting(first.typed)[0] or [self._armies.member(first.typed)[0]])[
            0
        ].side
        return side if first in attackers else other_side(side)

    def _side(self, references: list[Reference], side: str) -> tuple[str, list[Member]]:
        """Returns a side as the other commands would name it, and the game's units in it."""
        parts, heads, edition = [], list[Member](), self._armies.game.edition
        for reference in references:
            if not _is_a_name(reference):
                parts.append(reference.typed)
                continue
            member, rest = self._armies.member(reference.typed, [side])
            if member.side != side:
                raise InputError(f"{member.name} is not one of {WHOSE[side]} units.")
            if (head := head_of(member, self._armies)) in heads:
                raise InputError(f"{head.name} is named twice. Its leaders come with it.")
            if not self._armies.losses(head).models:
                raise InputError(f"{head.name} is dead.")
            heads.append(head)
            said = phrases(trimmings(rest, "")[1]) if member != head else []
            if own := [each for each in said if not is_of_the_whole_unit(each, edition)]:
                shared = ", ".join(each for each in said if each not in own)
                parts.append(_named(head, f" [{shared}]" if shared else ""))
                parts.append(_named(member, f" [{', '.join(own)}]"))
            else:
                parts.append(_named(head, rest))
        return " + ".join(parts), heads


def squad_of(member: Member, armies: Armies) -> Squad:
    states, squad = armies.states(member.side), armies.squad(member)
    losses = armies.losses(member)
    return tuple(
        Standing(
            each := member._replace(name=unit.name),
            armies.short_name(each),
            states.get(unit.name, FRESH)._replace(left=losses.left[at]),
            unit.size,
            losses.full_wounds(at),
        )
        for at, unit in enumerate(squad)
    )


def _is_a_name(reference: Reference) -> bool:
    """Stat lines and mortal wounds belong to neither army."""
    is_a_stat_line = reference.name is None and not reference.file
    return not (is_a_stat_line or mortal_wounds_typed(reference.typed))


def _named(member: Member, rest: str) -> str:
    """Spaces count for nothing in a name, and without them its "+" is not taken for a sum's."""
    return f"{GAME}:{member.side}:{member.name.replace(' + ', '+')}{rest}"
