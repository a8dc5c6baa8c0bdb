"""How a Plan is written down for the compiled loop, and where its counters lie in a key.

A Plan is a head and then its steps, and a step is a head and then its figures. Every head starts
with the SIZE of the whole, in words. A step's other words mean:

            POOL    INTO     CASE   ROWS     COLUMNS        figures
    Roll    pool    into     case   dice     faces of one   each die's chances
    Read    none    into     side   states   values         each state's value
    Strike  pool    side     none   moves    means          the moves, and each mean by state
"""

from mathhammer.engines.exact.outcomes import MOST_NUMBERED, Numbers, Room, onward

HEAD, SIZE = 9, 0
STEPS, ANSWERS, STARTS = range(1, 4)  # of a Plan's head
STATES = STARTS  # and then those of each side, at this plus the side's number
KIND, POOL, INTO, CASE, SPEND, MOST, ROWS, COLUMNS = range(1, HEAD)
ROLL, READ, STRIKE = range(3)
NONE, FIRST_SIDE, SECOND_SIDE = range(3)  # counters, each of which is numbered one higher here

_FULL = 1 << 62  # a key has only the bits below this one
_MOST_IN_A_COUNTER = 1 << 20


def laid_out(plan: Numbers, room: Room) -> bool:
    """Gives each counter bits from the first step that names it to the last, if enough are left."""
    steps, at = plan[STEPS], HEAD
    if steps > MOST_NUMBERED:
        return False
    for number in range(steps):
        room.places[number] = at
        for role in range(POOL, CASE + 1):
            counter = plan[at + role]
            if counter >= MOST_NUMBERED:
                return False
            room.fields[counter], room.largest[counter], room.lasts[counter] = 0, 0, number
        at += plan[at + SIZE]
    room.largest[NONE], taken = 1, 0
    for side in range(FIRST_SIDE, SECOND_SIDE + 1):
        room.largest[side], room.lasts[side] = plan[STATES + side] - 1, steps
        taken |= _reserved(side, taken, room)
    for number in range(steps):
        step = onward(plan, room.places[number])
        if step[KIND] != STRIKE:
            added = min(room.largest[step[POOL]], step[MOST]) * (step[COLUMNS] - 1)
            room.largest[step[INTO]] = min(room.largest[step[INTO]] + added, _MOST_IN_A_COUNTER)
    for number in range(steps):
        step = onward(plan, room.places[number])
        for role in range(POOL, CASE + 1):
            if step[role] > SECOND_SIDE and not room.fields[step[role]]:
                taken |= _reserved(step[role], taken, room)
                if taken >= _FULL or room.largest[step[role]] == _MOST_IN_A_COUNTER:
                    return False
        for role in range(POOL, CASE + 1):
            if room.lasts[step[role]] == number:
                taken &= ~room.fields[step[role]]
        room.lives[number] = taken
    return True


def _reserved(counter: int, taken: int, room: Room) -> int:
    field, shift = 1, 0
    while field < room.largest[counter]:
        field = 2 * field + 1
    while field & taken and field < _FULL:
        field, shift = 2 * field, shift + 1
    room.fields[counter], room.shifts[counter] = field, shift
    return field


def value_in(key: int, counter: int, room: Room) -> int:
    value: int = (key & room.fields[counter]) >> room.shifts[counter]
    return value
