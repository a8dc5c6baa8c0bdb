"""The loop that solves all but the largest Plans, a batch at a time.

It keeps a list of the values that the counters can have together. Beside each is a row with the
chance of every state of one side, from each start. The other side's state is one more counter.
A run of rolls does not depend on those rows, so it is made once for each set of values that it
looks at, in a list of single chances.

numba compiles it, so it may not allocate or raise. It also runs as it stands, to the same digits.
"""

from mathhammer.engines.exact.layout import (
    ANSWERS,
    CASE,
    COLUMNS,
    FIRST_SIDE,
    HEAD,
    INTO,
    KIND,
    MOST,
    NONE,
    POOL,
    READ,
    ROLL,
    ROWS,
    SECOND_SIDE,
    SIZE,
    SPEND,
    STARTS,
    STATES,
    STEPS,
    STRIKE,
    laid_out,
    value_in,
)
from mathhammer.engines.exact.outcomes import (
    COUNT,
    LENGTH,
    MOST_CHANCES,
    OF_THE_PLAN,
    Numbers,
    Outcomes,
    Room,
    add,
    affords,
    clear,
    give_up,
    goes_on,
    onward,
    outcomes_in,
    place,
    room_in,
    row_at,
    total,
    wipe,
)

NEGLIGIBLE = 1e-18  # an outcome with less chance is dropped
_WORK_A_STEP = 200_000  # past which numpy is the quicker. A millisecond is about three million.
_MOST_WORK = 400_000_000
_A_BRANCH, _A_STEP = 16, 400  # the work of finding an outcome, and of setting about a step


def solve_plans(
    count: int, plan: Numbers, reals: Numbers, answers: Numbers, ints: Numbers, floats: Numbers
) -> None:
    """Solves so many Plans, which lie end to end. `reals` shows the same words as floats.

    A Plan's answers are 1 if it was small enough, each side's endings, and each step's means.
    """
    room = room_in(ints, floats)
    table, other = outcomes_in(ints, floats, 0), outcomes_in(ints, floats, 1)
    dice, more_dice = outcomes_in(ints, floats, 2), outcomes_in(ints, floats, 3)
    for _ in range(count):
        starts, side, number = plan[STARTS], FIRST_SIDE, 0
        lengths = starts * plan[STATES + FIRST_SIDE], starts * plan[STATES + SECOND_SIDE]
        means = onward(answers, 1 + lengths[0] + lengths[1])
        room.work[OF_THE_PLAN] = min(_WORK_A_STEP * (plan[STEPS] + 1), _MOST_WORK)
        fits = 2 * max(lengths) <= MOST_CHANCES and affords(room.work, _A_STEP * plan[STEPS])
        if fits and laid_out(plan, room):
            _begin(table, lengths[0], starts)
        else:
            give_up(room.work)
        while number < plan[STEPS] and goes_on(room.work):
            step, stop = onward(plan, room.places[number]), number + 1
            wanted = step[INTO] if step[KIND] == STRIKE else step[CASE]
            if step[KIND] == ROLL:
                while stop < plan[STEPS] and plan[room.places[stop] + KIND] == ROLL:
                    stop += 1
                _rolls(plan, reals, number, stop, table, other, dice, more_dice, means, room)
                means = onward(means, stop - number)
            elif wanted != side:
                _turn(table, other, side, wanted, lengths[wanted - FIRST_SIDE], starts, room)
                side, stop = wanted, number  # the step itself is still to come
            elif step[KIND] == READ:
                _read(step, table, other, room.lives[number], starts, room)
            else:
                figures = onward(reals, room.places[number])
                _strike(step, figures, table, other, room.lives[number], starts, means, room)
                means = onward(means, step[COLUMNS])
            table, other, number = other, table, stop
        if goes_on(room.work):
            answers[0] = 1.0
            _end(plan, table, side, onward(answers, 1), room)
        answers, reals = onward(answers, plan[ANSWERS]), onward(reals, plan[SIZE])
        plan = onward(plan, plan[SIZE])


def _begin(table: Outcomes, length: int, starts: int) -> None:
    clear(table, length)
    row = row_at(table, place(table, 0))
    for start in range(starts):
        row[start * starts + start] = 1.0


def _end(plan: Numbers, table: Outcomes, side: int, endings: Numbers, room: Room) -> None:
    """Adds up the chances of each side's states. The rows are those of `side`."""
    starts = plan[STARTS]
    for each in range(FIRST_SIDE, SECOND_SIDE + 1):
        for at in range(table.sizes[COUNT]):
            row = row_at(table, at)
            if each == side:
                add(endings, row, table.sizes[LENGTH], 1.0)
                continue
            first = starts * value_in(table.keys[at], each, room)
            for start in range(starts):
                endings[first + start] += total(onward(row, start), plan[STATES + side], starts)
        endings = onward(endings, starts * plan[STATES + each])


def _turn(
    table: Outcomes, after: Outcomes, side: int, wanted: int, length: int, starts: int, room: Room
) -> None:
    """Puts the state of one side into the keys, and gives the rows to the side that is wanted."""
    clear(after, length)
    if not affords(room.work, table.sizes[COUNT] * table.sizes[LENGTH] * _A_BRANCH // starts):
        return
    for at in range(table.sizes[COUNT]):
        key, first = table.keys[at], starts * value_in(table.keys[at], wanted, room)
        for state in range(table.sizes[LENGTH] // starts):
            chances = onward(row_at(table, at), state * starts)
            if total(chances, starts, 1) > NEGLIGIBLE:
                turned = place(after, key & ~room.fields[wanted] | state << room.shifts[side])
                add(onward(row_at(after, turned), first), chances, starts, 1.0)


def _read(
    step: Numbers, table: Outcomes, after: Outcomes, live: int, starts: int, room: Room
) -> None:
    clear(after, table.sizes[LENGTH])
    if not affords(room.work, table.sizes[COUNT] * table.sizes[LENGTH] * _A_BRANCH // starts):
        return
    for at in range(table.sizes[COUNT]):
        for state in range(step[ROWS]):
            chances = onward(row_at(table, at), state * starts)
            if total(chances, starts, 1) > NEGLIGIBLE:
                key = table.keys[at] + (step[HEAD + state] << room.shifts[step[INTO]])
                row = row_at(after, place(after, key & live))
                add(onward(row, state * starts), chances, starts, 1.0)


def _rolls(
    plan: Numbers,
    reals: Numbers,
    first: int,
    stop: int,
    table: Outcomes,
    after: Outcomes,
    dice: Outcomes,
    more_dice: Outcomes,
    means: Numbers,
    room: Room,
) -> None:
    """Makes a run of rolls, once for all the outcomes that agree on the counters that it names."""
    count, length, named = table.sizes[COUNT], table.sizes[LENGTH], 0
    for number in range(first, stop):
        for role in range(POOL, CASE + 1):
            named |= room.fields[plan[room.places[number] + role]]
    clear(after, length)
    for leader in range(count):
        if table.keys[leader] < 0 or not affords(room.work, count):
            continue
        origin, chance = table.keys[leader] & named, 0.0
        for at in range(leader, count):
            if table.keys[at] >= 0 and table.keys[at] & named == origin:
                chance += total(row_at(table, at), length // plan[STARTS], plan[STARTS])
        clear(dice, 1)
        dice.rows[place(dice, origin)] = 1.0
        for number in range(first, stop):
            step, die = onward(plan, room.places[number]), onward(reals, room.places[number] + HEAD)
            added = _roll(step, die, dice, more_dice, room.lives[number], room)
            means[number - first] += chance * added
            dice, more_dice = more_dice, dice
        ends = dice.sizes[COUNT]
        for at in range(leader, count):
            key, row = table.keys[at], row_at(table, at)
            if key >= 0 and key & named == origin:
                table.keys[at] = -1  # it is dealt with
                if not affords(room.work, ends * (_A_BRANCH + length // 2)):
                    return
                for end in range(ends):
                    reached = place(after, key & ~named | dice.keys[end])
                    add(row_at(after, reached), row, length, dice.rows[end])


def _roll(
    step: Numbers, die: Numbers, dice: Outcomes, after: Outcomes, live: int, room: Room
) -> float:
    """Makes one roll, and returns the mean that it adds."""
    count, faces, totals, mean = dice.sizes[COUNT], step[COLUMNS], room.spare, 0.0
    each = (1 << room.shifts[step[INTO]]) - (step[SPEND] << room.shifts[step[POOL]])
    clear(after, 1)
    for case in range(step[ROWS]):
        most, branches = 0, 0
        for at in range(count):
            if value_in(dice.keys[at], step[CASE], room) == case:
                size = _pool_size(dice.keys[at], step, room)
                most, branches = max(most, size), branches + size * (faces - 1) + 1
        width = most * (faces - 1) + 1
        if (most + 1) * width > MOST_CHANCES:
            give_up(room.work)
        if not (affords(room.work, count + width * most + branches * _A_BRANCH) and branches):
            continue
        _fill_totals(onward(die, case * faces), faces, most, totals)
        for at in range(count):
            key, likelihood = dice.keys[at], dice.rows[at]
            if value_in(key, step[CASE], room) == case:
                size = _pool_size(key, step, room)
                for added in range(size * (faces - 1) + 1):
                    chance = likelihood * totals[size * width + added]
                    if chance > NEGLIGIBLE:
                        after.rows[place(after, (key + added * each) & live)] += chance
                        mean += chance * added
    return mean


def _pool_size(key: int, step: Numbers, room: Room) -> int:
    return 1 if step[POOL] == NONE else min(value_in(key, step[POOL], room), step[MOST])


def _fill_totals(die: Numbers, faces: int, most: int, totals: Numbers) -> None:
    """Makes a row for each number of dice up to the `most`, with the chance of each total."""
    width = most * (faces - 1) + 1
    totals[0] = 1.0
    for size in range(most):
        row, length = onward(totals, (size + 1) * width), size * (faces - 1) + 1
        wipe(row, length + faces - 1)
        for face in range(faces):
            if die[face]:
                add(onward(row, face), onward(totals, size * width), length, die[face])


def _strike(
    step: Numbers,
    reals: Numbers,
    table: Outcomes,
    after: Outcomes,
    live: int,
    starts: int,
    means: Numbers,
    room: Room,
) -> None:
    """Lands the wounds one by one. The largest pools start first, and smaller ones join them."""
    count, length, moves, most = table.sizes[COUNT], table.sizes[LENGTH], step[ROWS], 0
    for at in range(count):
        most = max(most, value_in(table.keys[at], step[POOL], room))
    landed, met = room.spare, onward(room.spare, length)  # how often a wound meets each state
    wipe(room.spare, 2 * length)
    clear(after, length)
    for waiting in range(most, -1, -1):
        for at in range(count):
            if value_in(table.keys[at], step[POOL], room) == waiting:
                joined = place(after, table.keys[at] & live)
                add(row_at(after, joined), row_at(table, at), length, 1.0)
        cost = count + after.sizes[COUNT] * (moves * (1 + starts // 2) + length)
        if not (waiting and affords(room.work, cost)):
            break
        for at in range(after.sizes[COUNT]):
            row = row_at(after, at)
            for move in range(HEAD, HEAD + moves):
                before, reached = step[move] * starts, step[move + moves] * starts
                chance = reals[move + 2 * moves]
                for start in range(starts):
                    landed[reached + start] += chance * row[before + start]
            for column in range(length):
                met[column] += row[column]
                row[column] = landed[column] if landed[column] > NEGLIGIBLE else 0.0
            wipe(landed, length)
    states = length // starts
    for metric in range(step[COLUMNS]):
        gains = onward(reals, HEAD + 3 * moves + metric * states)
        for state in range(states):
            means[metric] += met[state * starts] * gains[state]
