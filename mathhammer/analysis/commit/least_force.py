"""The least that must be sent to destroy a target."""

from bisect import bisect_left
from functools import cache

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.analysis.attack import resolve_exactly
from mathhammer.analysis.commit import cheapest
from mathhammer.analysis.commit.activations import activations
from mathhammer.analysis.commit.army import Army
from mathhammer.engines.sampling import Progress
from mathhammer.errors import InputError, TooLargeError, quoted
from mathhammer.reading.questions.batches import Sides
from mathhammer.reading.questions.parts import multiplied
from mathhammer.results.attack import Result
from mathhammer.results.decisions import Commitment, Salvo
from mathhammer.results.remarks import About, Remark

_ANSWERS = 5  # the best and its runners-up
_MOST_ACTIVATIONS = 1_000
_ROUNDING = 1e-12
_WIDER = (1, 2, 4)  # times the search's error, by which the chance that it seeks is shifted


def commit(sides: Sides, wanted: float, progress: Progress) -> Commitment:
    if len(sides.targets) != 1:
        raise InputError("commit takes one target. Give --vs a unit, FILE:NAME or a stat line.")
    if len(sides.attackers) == 1 and sides.attackers[0].loose:
        found = _how_many(sides, wanted, progress)
    else:
        found = _which_units(Army(sides, progress), wanted)
        if len(sides.attackers) == len(sides.attackers[0].units) == 1:
            found = _with_activations(found, sides)
    if wanted < 1 or not found.reached:
        return found
    note = "Dice can always fail. This comes as near to 100% as can be told apart from it."
    return replace(
        found, reached=False, needed=None, runners_up=(), remarks=(*_as_notes(note), *found.remarks)
    )


def _with_activations(found: Commitment, sides: Sides) -> Commitment:
    asked = sides.reader.scenario(sides.attackers[0], sides.targets[0], metric="destroyed")
    try:
        repeated = activations(asked)
    except TooLargeError:
        return found
    if (mean := repeated.mean()) is None:
        return found
    chances = repeated.chances(_MOST_ACTIVATIONS)
    enough = (at for at, chance in enumerate(chances, 1) if chance >= found.wanted - _ROUNDING)
    needed = next(enough, None) if found.wanted < 1 else None
    return replace(
        found,
        activations=mean,
        activations_needed=needed,
        chances_by_activation=chances[: needed or 0],
    )


def _as_notes(*notes: str) -> tuple[Remark, ...]:
    return tuple(Remark(About.NOTE, note) for note in notes)


def _which_units(army: Army, wanted: float) -> Commitment:
    found = cheapest.search(army.carried, army.costs, wanted, _ANSWERS)
    notes = [*army.notes]
    # The search takes the units one by one. Whatever they share shows in a whole attack.
    probe = next((answer for answer in found.answers if answer.order[1:]), found.answers[0])
    error = army.error_in(probe.order, probe.chance)
    if error:
        found = _by_whole_attacks(army, found, wanted, error)
        notes.append(
            "These units share something, such as a re-roll or a choice, that the search can "
            "only approximate. The chances are right, but a cheaper set may have been missed."
        )
    elif not found.exhaustive:
        notes.append("Every set of units was weighed, but only the most promising of its orders.")

    def salvo(answer: cheapest.Answer) -> Salvo:
        order = answer.order
        chances = army.chances_in_full(order) if error else army.chances_along(order)
        return Salvo(tuple(army.labels[at] for at in order), army.points(order), chances)

    best, *runners_up = found.answers
    result = army.attack(best.order)
    return Commitment(
        wanted=wanted,
        reached=found.reached,
        best=salvo(best),
        runners_up=tuple(map(salvo, runners_up)),
        needed=None,
        exhaustive=found.exhaustive,
        result=result,
        remarks=(*_as_notes(*notes), *army.remarks(best.order)),
    )


def _by_whole_attacks(
    army: Army, found: cheapest.Search, wanted: float, error: float
) -> cheapest.Search:
    """Searches again, allowing for the error, and judges every answer by its whole attack."""
    bars = [wanted - times * error for times in _WIDER] + [1] * (error < 0)
    searches = [found, *(cheapest.search(army.carried, army.costs, b, _ANSWERS) for b in bars)]
    answers = {
        frozenset(answer.order): answer._replace(chance=army.attack(answer.order).destroyed.mean)
        for search in searches
        for answer in search.answers
    }
    enough = {units: a for units, a in answers.items() if a.chance >= wanted - _ROUNDING}
    least = [a for units, a in enough.items() if not any(other < units for other in enough)]
    least.sort(key=cheapest.cheapest_first)
    likeliest = max(answers.values(), key=lambda answer: answer.chance)
    return cheapest.Search(least[:_ANSWERS] or [likeliest], bool(least), exhaustive=False)


def _how_many(sides: Sides, wanted: float, progress: Progress) -> Commitment:
    """Doubles the number until it is enough, and then halves the gap."""
    (force,), (target,) = sides.attackers, sides.targets

    @cache
    def attack(count: int) -> Result | None:
        try:
            scenario = sides.reader.scenario(multiplied(force, count), target, metric="destroyed")
            return resolve_exactly(scenario, sides.reader.options, progress)
        except TooLargeError:
            if count == 1:
                raise
            return None

    def ends_the_search(count: int) -> bool:
        result = attack(count)
        return result is None or result.destroyed.mean >= wanted - _ROUNDING

    high = 1
    while high < limits.MODELS and not ends_the_search(high):
        high = min(2 * high, limits.MODELS)
    count = min(high, bisect_left(range(high + 1), True, high // 2 + 1, key=ends_the_search))
    count -= attack(count) is None

    def salvo(count: int, result: Result) -> Salvo:
        return Salvo((result.attacker,), multiplied(force, count).points, (result.destroyed.mean,))

    notes: tuple[str, ...] = ()
    result = attack(count)
    assert result  # one is always possible
    if not result.damage.mean:
        why = "; ".join(result.not_applied) or "it can deal no damage"
        count, result = 1, attack(1) or result
        notes = (f"No number of {quoted(force.name)} will do: {why}.",)
    elif not ends_the_search(count):
        notes = (f"More than {count:,} would be too large an attack to work out.",)
    reached = ends_the_search(count)
    near = [n for n in (count - 1, count + 1) if reached and 1 <= n <= limits.MODELS]
    return Commitment(
        wanted=wanted,
        reached=reached,
        best=salvo(count, result),
        runners_up=tuple(salvo(n, other) for n in near if (other := attack(n))),
        needed=count if reached else None,
        exhaustive=True,
        result=result,
        remarks=(*_as_notes(*notes), *result.remarks),
    )
