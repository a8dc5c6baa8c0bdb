"""A game's file. Players keep these, so every later release must read what this one writes."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.model.games import SIDES, History, Left, Member, Position, Step, UnitState
from mathhammer.reading.notation import quantities
from mathhammer.reading.profiles.files import check_format
from mathhammer.reading.profiles.writing import Dumper, OneLine, dumped
from mathhammer.reading.text import key, plain, tidy
from mathhammer.reading.yaml_tree import Node, Pairs, Problems

FORMAT = 1
STEPS_KEPT = 5  # that can still be undone once the game is opened again

_HEADING = (
    "# A game of Warhammer 40,000. Go on with it by `mathhammer play` and this file's name.\n"
)
_POSITION = ("turn", "phase", *SIDES)
_STATE = ("models left", "wounds left", "leads", "this turn", "reach", "done")
_PHASES = ("shooting", "melee")
_ANY_DISTANCE = "any"
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]*")


class HeldArmy(Struct, frozen=True, eq=False):
    """An army as a game holds it: the text of its list, or else a profile file's sections."""

    source: Node
    detachments: tuple[str, ...] = ()  # in place of its own

    @property
    def list_text(self) -> str | None:
        return self.source.value if isinstance(self.source.value, str) else None


class Game(Struct, frozen=True):
    title: str
    edition: Edition
    armies: Mapping[str, HeldArmy]  # by side
    history: History


def read_game(root: Node) -> Game:
    check_format(root, FORMAT)
    problems = Problems()
    fields = _fields(
        root, "a game", problems, "game", "format", "edition", *_POSITION, "undo", "armies"
    )
    now, steps = _position(fields, problems), []
    for item in fields["undo"].items() if "undo" in fields else ():
        own = _fields(item, "a step to undo", problems, "line", *_POSITION)
        with problems.at(item):
            steps.append(Step(_text(own, "line"), _position(own, problems, now)))
    with problems.at(fields.get("edition", root)):
        title = _text(fields, "game")
        edition = quantities.edition(plain(_needed(fields, "edition").text("edition")))
    with problems.at(fields.get("armies", root)):
        held = _fields(_needed(fields, "armies"), "armies", problems, *SIDES)
        armies = {side: _army(_needed(held, side), problems) for side in SIDES}
    problems.raise_any()
    return Game(title, edition, armies, History(now.with_states({}), tuple(steps)))


def _fields(node: Node, what: str, problems: Problems, *names: str) -> dict[str, Node]:
    fields = problems.keyed(node, what, {key(name): name for name in names})
    # An empty mapping says something, as in "reach: {}", and an empty value does not.
    return {name: value for name, value in fields.items() if not value.is_empty}


def _needed(fields: Mapping[str, Node], name: str) -> Node:
    if name not in fields:
        raise InputError(f'"{name}:" is missing. Is the file cut short?')
    return fields[name]


def _text(fields: Mapping[str, Node], name: str) -> str:
    return tidy(fields[name].text(name)) if name in fields else ""


def _number(fields: Mapping[str, Node], name: str, least: int, problems: Problems) -> int | None:
    if name in fields:
        with problems.at(fields[name], name):
            return quantities.whole(plain(_text(fields, name)), least, limits.ATTACKS)
    return None


def _position(
    fields: Mapping[str, Node], problems: Problems, now: Position | None = None
) -> Position:
    units = {}
    for side in SIDES:
        for name, at, node in problems.named(fields[side], side) if side in fields else ():
            with problems.at(at, name):
                units[Member(side, name)] = _state(node, problems)
    phase = _PHASES[0]
    if "phase" in fields:
        with problems.at(fields["phase"]):
            if (phase := key(_text(fields, "phase"))) not in _PHASES:
                raise InputError(f"phase: write {' or '.join(_PHASES)}.")
    turn = _number(fields, "turn", 1, problems) or (now.turn if now else 1)
    return Position(turn, phase == "melee", units)


def _state(node: Node, problems: Problems) -> UnitState:
    fields = _fields(node, "a unit", problems, *_STATE)
    models = _number(fields, "models left", 0, problems)
    wounds = _number(fields, "wounds left", 1, problems)
    if wounds and "models left" not in fields:
        raise InputError('"wounds left" needs "models left" beside it.')
    reach = None
    if "reach" in fields:
        texts = {n: plain(v.text(n)) for n, _, v in problems.named(fields["reach"], "reach")}
        reach = {
            name: None if text in ("", _ANY_DISTANCE) else quantities.inches(text)
            for name, text in texts.items()
        }
    return UnitState(
        None if models is None else Left(models, wounds),
        _text(fields, "leads") or None,
        _text(fields, "this turn"),
        reach,
        "done" in fields and quantities.yes_or_no(plain(_text(fields, "done"))),
    )


def _army(node: Node, problems: Problems) -> HeldArmy:
    fields = _fields(node, "an army", problems, "detachments", "list", "profiles")
    if ("list" in fields) == ("profiles" in fields):
        raise node.error('an army needs either "list:" or "profiles:".')
    if "list" in fields:
        fields["list"].text("list")
    elif not isinstance(fields["profiles"].value, Pairs):
        raise fields["profiles"].error("profiles should hold what a profile file does.")
    named = fields["detachments"].strings("a detachment") if "detachments" in fields else ()
    return HeldArmy(fields.get("list") or fields["profiles"], tuple(tidy(n) for n, _ in named))


def game_text(game: Game) -> str:
    """Writes what has happened first, and the armies, which never change, below it."""
    history = game.history
    steps = [
        OneLine(line=line, **dict(_position_data(before, whole=False)))
        for line, before in history.steps[-STEPS_KEPT:]
    ]
    head = {"game": game.title, "format": FORMAT, "edition": str(game.edition)}
    head |= dict(_position_data(history.now, whole=True)) | ({"undo": steps} if steps else {})
    return _HEADING + dumped(head, _Dumper) + _armies_text(*(game.armies[side] for side in SIDES))


def _position_data(position: Position, *, whole: bool) -> Iterator[tuple[str, Any]]:
    yield "turn", position.turn
    if position.melee:
        yield "phase", "melee"
    for side in SIDES:
        states = sorted((m.name, state) for m, state in position.units.items() if m.side == side)
        if states or whole:
            yield side, {name: _state_data(state) for name, state in states}


def _state_data(state: UnitState) -> OneLine:
    distances = {
        name: _ANY_DISTANCE if inches is None else f"{inches:g}"
        for name, inches in (state.reach or {}).items()
    }
    reach = None if state.reach is None else distances
    models, wounds = state.left or (None, None)
    values = (models, wounds, state.leads, state.this_turn or None, reach, state.done or None)
    return OneLine({n: v for n, v in zip(_STATE, values, strict=True) if v is not None})


@lru_cache(maxsize=2)
def _armies_text(*armies: HeldArmy) -> str:
    def data(army: HeldArmy) -> dict[str, Any]:
        detachments = {"detachments": list(army.detachments)} if army.detachments else {}
        return detachments | {"list" if army.list_text else "profiles": _plain_data(army.source)}

    return dumped({"armies": dict(zip(SIDES, map(data, armies), strict=True))}, _Dumper)


def _plain_data(node: Node) -> Any:
    if isinstance(node.value, Pairs):
        return {name.text("a key"): _plain_data(value) for name, value in node.value.pairs}
    return list(map(_plain_data, node.value)) if isinstance(node.value, list) else node.value


class _Dumper(Dumper):
    def represent_data(self, data: Any) -> Any:
        if isinstance(data, dict):
            in_braces = True if isinstance(data, OneLine) else None
            return self.represent_mapping(self.DEFAULT_MAPPING_TAG, data, in_braces)
        if isinstance(data, str) and "\n" in data:
            return self.represent_scalar(self.DEFAULT_SCALAR_TAG, data, "|")
        if isinstance(data, str) and _WHOLE_NUMBER.fullmatch(data):
            return self.represent_scalar("tag:yaml.org,2002:int", data)
        return super().represent_data(data)
