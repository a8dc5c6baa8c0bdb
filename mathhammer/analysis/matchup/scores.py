"""Scores a list, and any changed versions of it, against each opponent."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from itertools import product
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.matchup.changes import Draft, Workshop
from mathhammer.analysis.matchup.improving import contenders
from mathhammer.analysis.matchup.remarks import caveats, conditions, could_add, not_applied
from mathhammer.analysis.matchup.turns import ABOUT_ONE, Job, Outcome, best_answer, lean, played
from mathhammer.data_version import oldest
from mathhammer.engines.sampling import Progress
from mathhammer.errors import InputError, TooLargeError, located
from mathhammer.model.effects import Role
from mathhammer.reading.notation import quantities
from mathhammer.reading.profiles.writing import to_yaml
from mathhammer.reading.questions.library import SUFFIXES
from mathhammer.reading.questions.matchups import PHASES, Lists, Roster
from mathhammer.reading.questions.scenarios import Reader
from mathhammer.reading.text import plain, shown
from mathhammer.results.matchup import CLOSE, Change, Matchup, Opponent, Shares, Threat
from mathhammer.saving import check_apart, check_writable, write_whole

_SHOWN = 8  # changes, beside the best of each kind
_WORTH_SHARING = 1_000  # pairs of units, over all the phases
_A_GAIN = 0.001
_SOURCE = "mathhammer matchup --improve"
_STALE = (
    "Your list pays more for some units than the data says. A unit that replaces one pays as much "
    "over."
)

Outcomes = Mapping[tuple[str, bool], Outcome]  # by phase, and by whether they are the attacker


class Advice(Struct, frozen=True):
    """What is asked beyond the matchup itself."""

    improve: bool = False
    apply: int | None = None  # the number of a change, from 1
    save: Path | None = None

    @classmethod
    def read(cls, lists: Lists, improve: bool, apply: object, save: str | None) -> "Advice":
        if (improve or save) and len(lists.theirs) > limits.IMPROVE_OPPONENTS:
            raise TooLargeError(
                f"--improve takes {limits.IMPROVE_OPPONENTS} opponents at most. Name fewer."
            )
        if apply is None and save is None:
            return cls(improve)
        if apply is None or save is None:
            raise InputError("--apply and --save go together, as in --apply 1 --save better.yaml.")
        with located("--apply"):
            number = quantities.whole(plain(str(apply)), 0)
            if not number:
                raise InputError("the changes are numbered from 1.")
        if (path := Path(save)).suffix.lower() not in SUFFIXES:
            raise InputError(
                f"--save {save}: the list is saved as a profile file. Name a .yaml file."
            )
        check_apart([path], lists.reader.files.opened)
        check_writable(path)
        if path.is_file() and _SOURCE.encode() not in path.read_bytes():
            raise InputError(f"--save: {shown(path)} exists, and would be lost. Name another file.")
        return cls(True, number, path)


class _SecondHalf(Progress):
    def __init__(self, whole: Progress) -> None:
        self._whole = whole

    def advance(self, done: int, total: int) -> None:
        self._whole.advance(total + done, 2 * total)


def matchup(lists: Lists, advice: Advice, workers: Workers) -> Matchup:
    if not advice.improve:
        return _summary(lists, _play(lists, [], workers))
    workshop = Workshop(lists.mine, lists.reader)
    drafts, screened = contenders(lists, workshop, workers)
    versions = [
        replace(lists.mine, forces=(*workshop.forces(workshop.fielded(d.units)),)) for d in drafts
    ]
    outcomes = _play(lists, versions, replace(workers, progress=_SecondHalf(workers.progress)))
    now, *scores = np.mean([_scores(lists, own) for own in outcomes], axis=0).tolist()
    ranked = _worth_showing(sorted(zip(scores, drafts, strict=True), key=lambda p: -p[0]), now)
    changes = tuple(
        Change(
            draft.kind,
            draft.text,
            draft.points,
            score,
            score - now,
            abs(score - now) < CLOSE
            or (
                ranked[0][0] - score < CLOSE
                and bool(ranked[1:])
                and ranked[0][0] - ranked[1][0] < CLOSE
            ),
        )
        for score, draft in ranked
    )
    if advice.apply and advice.save:
        if advice.apply > len(ranked):
            raise InputError(f"--apply: there is no change {advice.apply}, only {len(ranked)}.")
        _, draft = ranked[advice.apply - 1]
        write_whole(advice.save, to_yaml(workshop.army(draft, f"{_SOURCE}: {draft.text}")).encode())
    summary = _summary(lists, outcomes)
    is_stale = any(map(workshop.markup, workshop.units))
    return replace(
        summary,
        notes=(*summary.notes, *[_STALE] * is_stale),
        has_battle_size=bool(lists.mine.battle_size),
        changes=changes,
        limit=workshop.limit,
        screened=screened,
        run_in_full=len(drafts),
    )


def _worth_showing(ranked: Sequence[tuple[float, Draft]], now: float) -> list[tuple[float, Draft]]:
    """Keeps the first few that gain, and the best of each kind even if it loses."""
    kept, seen = list[tuple[float, Draft]](), Counter[object]()
    for score, draft in ranked:
        subject = draft.kind, draft.about[0]
        is_fresh = seen[subject] < (1 if draft.kind == "wargear" else 2)
        if not seen[draft.kind] or (is_fresh and len(kept) < _SHOWN and score > now + _A_GAIN):
            kept.append((score, draft))
            seen.update((subject, draft.kind))
    return kept


def _play(lists: Lists, changed: Sequence[Roster], workers: Workers) -> list[Outcomes]:
    """Plays the four phases against each opponent. A change is played only in those that count."""
    mine, *others = ([lean(f, lists.reader) for f in own.forces] for own in (lists.mine, *changed))
    keys, jobs = list(product(PHASES, (False, True))), []
    for roster in lists.theirs:
        theirs = [lean(force, lists.reader) for force in roster.forces]
        for phase, in_reply in keys:
            counts = phase in lists.phases
            versions = [
                (theirs, own) if in_reply else (own, theirs) for own in (mine, *others * counts)
            ]
            options = lists.options(phase, in_reply=in_reply)
            jobs.append(Job(options, versions, counts and not in_reply))
    pairs = sum(len(ours) * len(others) for job in jobs for ours, others in job.versions)
    with ExitStack() as stack:
        if not workers.executor and workers.cores() > 1 and pairs > _WORTH_SHARING:
            workers = replace(workers, executor=stack.enter_context(workers.engine_pool()))
        outcomes = iter(workers.map(played, jobs, len(jobs)))
    return [{key: next(outcomes) for key in keys} for _ in lists.theirs]


def _scores(lists: Lists, outcomes: Outcomes) -> list[float]:
    """Gives each version's score against one opponent."""
    nets = [np.subtract(outcomes[p, False].shares, outcomes[p, True].shares) for p in lists.phases]
    scores: list[float] = np.sum(nets, axis=0).tolist()
    return scores


def _summary(lists: Lists, outcomes: Sequence[Outcomes]) -> Matchup:
    mine = lists.mine
    opponents = tuple(
        Opponent(
            roster.name,
            max(factions := [f.units[0].faction for f in roster.forces], key=factions.count),
            roster.points,
            Shares(*(own[phase, False].shares[0] for phase in PHASES)),
            Shares(*(own[phase, True].shares[0] for phase in PHASES)),
            _scores(lists, own)[0],
            tuple(_threat(lists, roster, at, own) for at in range(len(roster.forces))),
            roster.short_names,
        )
        for roster, own in zip(lists.theirs, outcomes, strict=True)
    )
    rules = Reader(lists.options(lists.phases[0], in_reply=False)).rules
    owners = {"Yours": [rules.in_play(force, Role.ATTACKER) for force in mine.forces]}
    for roster in lists.theirs:
        own = owners.setdefault(f"In {roster.name}" if lists.theirs[1:] else "Theirs", [])
        own += (rules.in_play(force, Role.TARGET) for force in roster.forces)
    forces = [force for own in owners.values() for force in own]
    return Matchup(
        edition=str(lists.reader.edition),
        name=mine.name,
        points=mine.points,
        units=tuple(force.name for force in mine.forces),
        short_names=mine.short_names,
        phases=lists.phases,
        opponents=opponents,
        score=float(np.mean([each.score for each in opponents])),
        conditions=conditions(lists.reader.options),
        caveats=tuple(caveats(mine, owners)),
        could_add=tuple(could_add(lists)),
        not_applied=tuple(not_applied(owners)),
        notes=tuple(dict.fromkeys(note for force in forces for note in force.notes)),
        data=oldest(unit.data for force in forces for unit in force.units),
    )


def _threat(lists: Lists, roster: Roster, at: int, outcomes: Outcomes) -> Threat:
    force, phases, names = roster.forces[at], lists.phases, [f.name for f in lists.mine.forces]
    answers = {own: phase for phase in phases for own in outcomes[phase, False].answers[at]}
    best, cheap = best_answer(list(answers)), best_answer(list(answers), ABOUT_ONE)
    harm = np.array([outcomes[phase, True].alone[at] for phase in phases])
    phase, victim = np.unravel_index(harm.argmax(), harm.shape)
    removed = np.max([outcomes[phase, False].alone[:, at] for phase in phases], axis=0)
    costs = [each.points or 1 for each in lists.mine.forces]
    return Threat(
        unit=force.name,
        points=force.points or 0,
        answer=names[best.unit] if best else None,
        phase=answers[best] if best else None,
        activations=best.activations if best else None,
        cheapest=names[cheap.unit] if cheap else None,
        cheapest_phase=answers[cheap] if cheap else None,
        cheapest_activations=cheap.activations if cheap else None,
        best_value=names[(removed / costs).argmax()] if removed.any() else None,
        victim=names[victim] if harm.any() else None,
        victim_phase=phases[phase] if harm.any() else None,
        harm=float(harm.max()),
        shares=tuple((removed / (force.points or 1)).tolist()),
    )
