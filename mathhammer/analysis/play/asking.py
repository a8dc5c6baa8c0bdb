"""Puts a game's questions to the functions that the other commands use."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from mathhammer.analysis.allocate.allocation import SPLITS, Aims, Turn
from mathhammer.analysis.attack import resolve, sampling_for
from mathhammer.analysis.play.changing import head_of
from mathhammer.engines.sampling import Progress
from mathhammer.errors import InputError
from mathhammer.model.effects import Role
from mathhammer.model.games import FRESH, SIDES, History, Member, other_side
from mathhammer.reading.games.lines import Planning, Question
from mathhammer.reading.notation.changes import (
    can_act,
    distance_in,
    is_of_the_whole_unit,
    not_overruled,
    overlaid,
)
from mathhammer.reading.notation.effects import phrases
from mathhammer.reading.notation.names import trimmings
from mathhammer.reading.questions.batches import read_sides
from mathhammer.reading.questions.fights import read_bout, read_fight
from mathhammer.reading.questions.games import WHOSE, Armies
from mathhammer.reading.questions.library import Files
from mathhammer.reading.questions.mustering import standing_units
from mathhammer.reading.questions.options import (
    Options,
    options_of,
    overridden,
    read_metric,
    read_values,
)
from mathhammer.reading.questions.parts import mortal_wounds_typed
from mathhammer.reading.questions.references import Reference, read_references
from mathhammer.reading.questions.scenarios import read_scenario
from mathhammer.results.game import Asked, Planned, Squad, Standing

GAME = "game.yaml"  # what the game is called in questions, whatever its file's name
_OF_NEITHER_SIDE = {"rounds", "metric", "exact", "trials", "seed"}  # of a fight's options

Brackets = dict[Member, str]


class Asker:
    """Answers a game's questions. `standing_options` are those that `play` itself was given."""

    def __init__(
        self, armies: Armies, files: Files, standing_options: Mapping[str, Any], progress: Progress
    ) -> None:
        self._armies, self._files, self._progress = armies, files, progress
        self._standing_options, self._edition = standing_options, armies.game.edition
        self._now = armies.game.history.now

    def answer(self, question: Question) -> Asked:
        given = dict(question.options)
        metric = read_metric(given.pop("metric", "damage"))
        bout = read_bout(charge=given.pop("charge", None), rounds=given.pop("rounds", None))
        attackers = read_references(question.attacker, "attacker")
        targets = read_references(question.target, "target")
        side = self._attacking_side(attackers, targets)
        first, ours = self._side(attackers, side)
        second, theirs = self._side(targets, other_side(side))
        is_a_fight = question.is_a_fight
        can_swap = is_a_fight and question.options.keys() <= _OF_NEITHER_SIDE
        if can_swap and self._has_charged(theirs) and not self._has_charged(ours):
            first, ours, second, theirs = second, theirs, first, ours
        options = self._options(given, in_phase=not is_a_fight)
        held = self._still_held(ours, theirs, options, by_reach=not is_a_fight)
        with self._holding(held):
            if is_a_fight:
                scenario = read_fight(first, second, options, self._files, bout=bout, metric=metric)
            else:
                scenario = read_scenario(first, second, options, self._files, metric=metric)
        sampling = sampling_for(options)
        result = resolve(scenario, sampling, self._progress, bout if is_a_fight else None)
        roles = (Role.EITHER, Role.EITHER) if is_a_fight else (Role.ATTACKER, Role.TARGET)
        squads = (
            tuple(self._as_asked(head, held[head], typed, role) for head, typed in own.items())
            for own, role in zip((ours, theirs), roles, strict=True)
        )
        return Asked(result, is_a_fight, *squads)

    def plan(self, line: Planning) -> Planned:
        given, side, enemy = dict(line.options), line.side, other_side(line.side)
        metric, weights = given.pop("metric", None), given.pop("weights", None)
        cp, splits = given.pop("cp", 0), given.pop("splits", SPLITS)
        ours, theirs = (
            [u.name for u in standing_units(self._armies.standing(s))] for s in (side, enemy)
        )
        states = [self._armies.states(side).get(name, FRESH) for name in ours]
        if not (self._now.melee or {"melee", "charged"} & given.keys()):
            given["shoot"] = True  # or else a unit with no guns would fight
        options = self._options(given, in_phase=True)
        attackers = {Member(side, name): "" for name in ours}
        targets = {Member(enemy, name): "" for name in theirs}
        with self._holding(self._still_held(attackers, targets, options, by_reach=False)):
            sides = read_sides([f"{GAME}:{side}"], [f"{GAME}:{enemy}"], options, self._files)
        nothing = Planned(
            (),
            self._by_label(sides.attacker_labels, side, ours),
            self._by_label(sides.target_labels, enemy, theirs),
            self._now.melee,
        )
        situation = options.situation
        kinds = {"ranged"} if situation.shoot else set[str]()
        kinds |= {"melee"} if situation.melee or not situation.shoot else set()
        ready = [
            at
            for at, (state, force) in enumerate(zip(states, sides.attackers, strict=True))
            if not state.done and kinds & force.weapon_kinds
        ]
        if not ready:
            return nothing
        held_rules = [n for force in sides.attackers for u in force.units for n in u.switched_on]
        has_a_distance = situation.range is not None or situation.half_range
        sides = replace(
            sides,
            attackers=tuple(sides.attackers[at] for at in ready),
            attacker_labels=tuple(sides.attacker_labels[at] for at in ready),
        )
        reaches = [
            {
                t: None if has_a_distance else (own or {}).get(name)
                for t, name in enumerate(theirs)
                if own is None or name in own
            }
            for own in (states[at].reach for at in ready)
        ]
        aims = replace(
            Aims.read(sides, metric, weights, (), cp, splits), reaches=reaches, spent=held_rules
        )
        turn = Turn(sides, aims, self._progress)
        planned = replace(nothing, ready=sides.attacker_labels, in_full=turn.allocation)
        if not line.only_next:
            whole = turn.allocation()
            return replace(
                planned, assignments=whole.assignments, stratagems=whole.stratagems, whole=whole
            )
        opening = turn.opening()
        aimed = {(each.unit, target) for each in opening for target in (None, each.target)}
        bought = turn.allocation().stratagems if aims.cp else ()
        own = tuple(each for each in bought if (each.unit, each.target) in aimed)
        return replace(planned, assignments=opening, stratagems=own)

    def _has_charged(self, side: Brackets) -> bool:
        said = (f"{self._now.of(head).this_turn}, {typed}" for head, typed in side.items())
        return any("charged" in phrases(each.lower()) for each in said)

    def _still_held(
        self, ours: Brackets, theirs: Brackets, options: Options, *, by_reach: bool
    ) -> Brackets:
        """Returns each unit's brackets for the turn, less what the line itself says otherwise.

        A distance on the line comes first, then a unit's reach, its brackets, and its target's.
        """
        given, edition = options.situation, self._edition
        distances = [distance_in(typed, edition) for typed in theirs.values()]
        distances += ["half range"] * (given.half_range or given.range is not None)
        distance = next(filter(None, distances), "")
        moves = [word for word in ("stationary", "moved", "advanced") if getattr(given, word)]

        def kept(head: Member, typed: str, *said: str) -> str:
            stances = [each for each in phrases(typed) if is_of_the_whole_unit(each, edition)]
            return ", ".join(
                not_overruled(self._now.of(head).this_turn, ", ".join((*stances, *said)), edition)
            )

        held = {head: kept(head, typed, distance, *moves) for head, typed in ours.items()}
        for head, typed in ours.items() if by_reach and len(theirs) == 1 and not distance else ():
            inches = (self._now.of(head).reach or {}).get(next(iter(theirs)).name)
            if inches is not None and not distance_in(typed, edition):
                held[head] = overlaid(held[head], f"at {inches:g}", edition)
        own = [distance_in(f"{held[head]}, {typed}", edition) for head, typed in ours.items()]
        distance = distance or (own[0] if own and all(own) else "")
        cover = "in cover" * given.cover
        return held | {head: kept(head, typed, distance, cover) for head, typed in theirs.items()}

    @contextmanager
    def _holding(self, held: Brackets) -> Iterator[None]:
        """Lets one line read the game with these brackets."""
        game, now = self._armies.game, self._now
        now = now.with_states({m: replace(now.of(m), this_turn=text) for m, text in held.items()})
        self._files.hold(Path(GAME), replace(game, history=History(now)))
        try:
            yield
        finally:
            self._files.hold(Path(GAME), game)

    def _as_asked(self, head: Member, held: str, typed: str, role: Role) -> Squad:
        """Gives a unit with the brackets that count in this question."""

        def showing(unit: Standing, held: str, typed: str = "") -> Standing:
            acting = [each for each in phrases(held) if can_act(each, role, self._edition)]
            said = ", ".join((*acting, *phrases(typed)))
            return unit._replace(state=replace(unit.state, this_turn=said))

        unit, *leaders = squad_of(head, self._armies)
        return showing(unit, held, typed), *(showing(e, e.state.this_turn) for e in leaders)

    def _by_label(
        self, labels: Sequence[str], side: str, names: Sequence[str]
    ) -> dict[str, Standing]:
        units = (squad_of(Member(side, name), self._armies)[0] for name in names)
        return dict(zip(labels, units, strict=True))

    def _options(self, given: Mapping[str, Any], *, in_phase: bool) -> Options:
        values = overridden(self._standing_options, read_values(given))
        if in_phase and self._now.melee and "shoot" not in values:
            values["melee"] = True
        return options_of(values)

    def _attacking_side(self, attackers: list[Reference], targets: list[Reference]) -> str:
        """Finds the army that attacks. Where both have such units, it is the player's own."""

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

    def _side(self, references: list[Reference], side: str) -> tuple[str, Brackets]:
        """Returns a side as the other commands would name it, and its units with their brackets."""
        parts, heads, edition = [], Brackets(), self._edition
        for reference in references:
            if not _is_a_name(reference):
                parts.append(reference.typed)
                continue
            member, rest = self._armies.member(reference.typed, [side])
            if member.side != side:
                raise InputError(f"{member.name} is not one of {WHOSE[side]} units.")
            if (head := head_of(member, self._armies)) in heads:
                raise InputError(f"{head.name} is named twice. Its leaders come with it.")
            squad = squad_of(head, self._armies)
            if not any(each.models for each in squad if member in (head, each.member)):
                raise InputError(f"{member.name} is dead.")
            heads[head] = trimmings(rest, "")[1]
            said = phrases(heads[head]) if member != head else ()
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
            each := replace(member, name=unit.name),
            armies.short_name(each),
            replace(states.get(unit.name, FRESH), left=losses.left[at]),
            unit.size,
            losses.full_wounds(at),
        )
        for at, unit in enumerate(squad)
    )


def _is_a_name(reference: Reference) -> bool:
    """Says whether it names a unit, and is not a stat line or mortal wounds."""
    is_a_stat_line = reference.name is None and not reference.file
    return not (is_a_stat_line or mortal_wounds_typed(reference.typed))


def _named(member: Member, rest: str) -> str:
    """Spaces count for nothing in a name, and without them its "+" is not taken for a sum's."""
    return f"{GAME}:{member.side}:{member.name.replace(' + ', '+')}{rest}"
