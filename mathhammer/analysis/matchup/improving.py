"""Picks the changes to a list that deserve a full run."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from msgspec.structs import replace

from mathhammer.analysis.batch import Workers
from mathhammer.analysis.matchup.changes import Draft, Workshop
from mathhammer.analysis.matchup.screen import Screen
from mathhammer.analysis.matchup.turns import lean
from mathhammer.engines.sampling import SILENT
from mathhammer.memo import by_identity
from mathhammer.model.units import Force, Unit
from mathhammer.plan import Floats
from mathhammer.reading.questions.matchups import Lists
from mathhammer.rules.army.attachments import joined

_TYPICAL = 5  # enemy units that stand for all, at a first look
_CLOSER = 3  # times as many changes get a second look as a full run
_FEWEST, _MOST = 10, 40  # changes that are run in full
_WORK = 4_000  # pairs of units, over all those runs
_ALIKE = 3  # changes that concern one unit, for every `_FEWEST`


def contenders(lists: Lists, workshop: Workshop, workers: Workers) -> tuple[list[Draft], int]:
    """Returns the most promising changes, and how many there were in all."""
    reader, quiet = lists.reader, replace(workers, progress=SILENT)
    slim: Callable[[Force], Force] = by_identity(1 << 14)(lambda force: lean(force, reader))
    mine = list(map(slim, workshop.forces(workshop.units)))
    theirs = [list(map(slim, roster.forces)) for roster in lists.theirs]
    steps = iter(range(1, 6 * len(lists.phases) + 1))

    def advance() -> None:
        workers.progress.advance(next(steps), 12 * len(lists.phases))

    screens = {}
    for phase, in_reply in product(lists.phases, (False, True)):
        options = lists.options(phase, in_reply=in_reply)
        screens[phase, in_reply] = Screen(options, in_reply, mine, theirs, quiet)
        advance()
    typical = screens[lists.phases[0], False].typical(_TYPICAL)

    def rater(units: Sequence[Unit]) -> Floats:
        forces = [slim(Force(unit.name, (joined([unit], reader.edition),))) for unit in units]
        rated = np.zeros((len(units), 2, len(typical)))
        for phase in lists.phases:
            rated[:, int(phase == "melee")] = screens[phase, False].shares(forces, typical)
        return rated * [force.points for force in typical]

    drafts = workshop.drafts(rater)
    count = len(drafts)
    runs = min(_MOST, max(_FEWEST, _WORK // (len(mine) * sum(map(len, theirs)))))
    for detail, kept in ((_TYPICAL, _CLOSER * runs), (None, runs)):
        if len(drafts) > kept:
            versions = [list(map(slim, workshop.forces(draft.units))) for draft in drafts]
            scores = np.zeros(len(drafts))
            for screen in screens.values():
                scores += screen.scores(versions, detail)
                advance()
            drafts = _varied([drafts[at] for at in np.argsort(-scores, kind="stable")], kept)
    return drafts, count


def _varied(ranked: Sequence[Draft], count: int) -> list[Draft]:
    """Takes the best of each kind, and then the best overall, but few that concern one unit."""
    picked = {draft.kind: at for at, draft in reversed(list(enumerate(ranked)))}
    places = set(picked.values())
    concerned = Counter(name for at in places for name in ranked[at].about)
    for at, draft in enumerate(ranked):
        is_new = all(concerned[name] < _ALIKE * count // _FEWEST for name in draft.about)
        if len(places) < count and is_new and at not in places:
            places.add(at)
            concerned.update(draft.about)
    return [ranked[at] for at in sorted(places)]
