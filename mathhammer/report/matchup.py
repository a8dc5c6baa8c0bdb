"""`matchup`, as a report."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from mathhammer.report.page import (
    Block,
    Cell,
    Chart,
    Entry,
    Gain,
    Gains,
    HeatMap,
    HeatRow,
    Page,
    Record,
    Sentences,
    Table,
)
from mathhammer.results.matchup import CLOSE, Change, Matchup, Opponent, Threat

_SLOW = 3  # activations, past which a unit counts as unanswered
_A_UNIT = 60  # points
_WORST = 3  # threats that are named
_VERBS = {"shooting": "shoot", "melee": "fight"}
_FILLERS = re.compile(r"^(\S+ \S.*?) (?:Squad|Team|Battlesuits)\b")
_TAIL = re.compile(r"( with) [^\d()]+?(?= \d+$|$)")
_SUITED = re.compile(r"^(.+) in (.+) (?:Armour|Battlesuit)\b")
_WIDEST, _NARROWEST = 80, 16  # letters of a name in the table
_UNCUT, _BRIEF, _LEADERLESS = 1, 2, 3  # places among the forms of a name
_GAP = 2  # between columns
_PLAN = "Each side is whole, has every target in reach, and follows allocate's plan."
_ASSUMED = {
    "shooting": "Shots are from beyond half range unless --half-range or --range says otherwise.",
    "melee": "Every unit gets its charge, which flatters melee: --shoot leaves that out.",
}
_CAUTIONS = {
    "detachment": "A detachment gets no credit for stratagems, or for a rule that needs --rule or "
    "--range. If yours depends on one, name it and ask again.",
    "leader": "An attached unit fights one target here, which flatters a character who goes alone.",
}
_SCOPE = "This measures killing and surviving. It knows nothing of objectives or movement."

Rows = list[tuple[str, Threat]]  # their units, under the names that are shown


class MatchupReport(Struct, frozen=True):
    matchup: Matchup
    width: int | None = None  # of the screen, which its tables of names keep within

    def page(self) -> Page:
        matchup = self.matchup
        blocks: list[Block] = [self._overview()]
        if matchup.changes is None:
            blocks += (block for each in matchup.opponents for block in self._answers(each))
        else:
            blocks += self._advice(matchup.changes)
        only = matchup.opponents[0].name if len(matchup.opponents) == 1 else ""
        facts = [
            (
                "Rules",
                ", ".join((matchup.edition, " and ".join(matchup.phases), *matchup.conditions)),
            )
        ]
        facts += (("" if at else "Army", text) for at, text in enumerate(matchup.caveats))
        title = f"{matchup.name} ({matchup.points:,g} points) against "
        title += only or f"{len(matchup.opponents)} lists"
        method = " ".join((_PLAN, *(_ASSUMED[phase] for phase in matchup.phases)))
        rules = [("" if at else "Could add", text) for at, text in enumerate(matchup.could_add)]
        return Page(
            title,
            facts,
            blocks,
            method,
            matchup.not_applied,
            matchup.notes,
            rules,
            data=matchup.data,
        )

    def document(self) -> dict[str, Any]:
        return self.matchup.to_dict()

    def records(self) -> list[Record]:
        if changes := self.matchup.changes:
            return [
                {"rank": rank, **asdict(change), "too_close": int(change.too_close)}
                for rank, change in enumerate(changes, 1)
            ]
        return [
            {
                "opponent": each.name,
                **{f"dealt_{phase}": share for phase, share in each.dealt._asdict().items()},
                **{f"taken_{phase}": share for phase, share in each.taken._asdict().items()},
                "score": each.score,
                **{name: value for name, value in asdict(threat).items() if name != "shares"},
            }
            for each in self.matchup.opponents
            for threat in each.threats
        ]

    def chart(self) -> Chart:
        matchup = self.matchup
        if matchup.changes:
            gains = [
                Gain(f"{rank}. {change.text}", 100 * change.gain, _gain(change))
                for rank, change in enumerate(matchup.changes, 1)
            ]
            return Gains([("Each change by itself", gains)], "Gain in score, in percentage points")
        columns = list(zip(*(t.shares for o in matchup.opponents for t in o.threats), strict=True))
        mine = _merged(self._my_names(_NARROWEST, _BRIEF), columns)
        rows = [
            HeatRow(
                f"{each.name}: {name}" if matchup.opponents[1:] else name,
                [Entry(f"{own.shares[at]:.0%}", "", False, own.shares[at]) for _, at in mine],
            )
            for each in matchup.opponents
            for name, own in _distinct(each, _NARROWEST, _BRIEF)
        ]
        caption = f"{self.page().title}: the share of each of their units (rows) "
        caption += "that one activation of yours removes"
        return HeatMap([name for name, _ in mine], rows, caption=caption)

    def _my_names(self, room: int, briefest: int) -> list[str]:
        return _names(self.matchup.short_names, self.matchup.units, room, briefest)

    def _overview(self) -> Table:
        matchup, phases = self.matchup, self.matchup.phases
        rows = [
            [
                Cell(each.name if matchup.opponents[1:] else "in one turn"),
                *(
                    Cell(f"{getattr(own, p):.0%}")
                    for own in (each.dealt, each.taken)
                    for p in phases
                ),
                Cell(_signed(each.score), strong=not matchup.opponents[1:]),
            ]
            for each in matchup.opponents
        ]
        if rows[1:]:
            blanks = [Cell("")] * 2 * len(phases)
            rows.append([Cell("Mean"), *blanks, Cell(_signed(matchup.score), strong=True)])
        headings = [f"{who} {_VERBS[phase]}" for who in ("You", "They") for phase in phases]
        return Table(["Points removed", *headings, "Score"], rows)

    def _layouts(self, opponent: Opponent) -> Iterator[tuple[Table, dict[str | None, str], Rows]]:
        """Yields ever narrower tables. A column goes before the leaders' names do."""
        details = ", ".join(filter(None, (opponent.faction, f"{opponent.points:,g} points")))
        title = f"{opponent.name} ({details})" if self.matchup.opponents[1:] else ""
        for has_value, briefest in ((True, _UNCUT), (False, _BRIEF), (False, _LEADERLESS)):
            for room in range(_WIDEST, _NARROWEST - 1, -2):
                mine: dict[str | None, str] = {None: "nothing"}
                mine.update(zip(self.matchup.units, self._my_names(room, briefest), strict=True))
                threats = _distinct(opponent, room, briefest)
                rows = [
                    [
                        Cell(name),
                        *[Cell(mine[own.best_value])] * has_value,
                        Cell(mine[own.cheapest]),
                        Cell(_effort(own)),
                    ]
                    for name, own in threats
                ]
                headings = ["Their unit", *["Most for its cost"] * has_value, "Best answer"]
                yield Table([*headings, "To destroy"], rows, len(headings), title), mine, threats

    def _answers(self, opponent: Opponent) -> Iterator[Block]:
        for layout in self._layouts(opponent):
            table, mine, threats = layout
            columns = zip(table.headings, *([c.text for c in r] for r in table.rows), strict=True)
            if not self.width or sum(max(map(len, c)) + _GAP for c in columns) <= self.width + _GAP:
                break
        yield table

        slow = [name for name, own in threats if round(own.activations or 1e9, 1) > _SLOW]
        within = f"within {_SLOW} activations, on average"
        lines = [
            f"No one unit answers {', '.join(slow)} {within}."
            if slow
            else f"Each of their units has an answer {within}.",
            "What hurts you most, in one activation:",
        ]
        for name, own in sorted(threats, key=lambda pair: -pair[1].harm)[:_WORST]:
            if own.victim and own.victim_phase:
                victim, how = mine[own.victim], _VERBS[own.victim_phase]
                lines.append(f"  {name} ({how}): {own.harm:,.0f} pts of {victim}")
        yield Sentences(lines if lines[2:] else lines[:1])

    def _advice(self, changes: tuple[Change, ...]) -> Iterator[Block]:
        matchup = self.matchup
        rows = [
            [
                Cell(str(rank)),
                Cell(change.kind),
                Cell(change.text, strong=rank == 1 and change.gain >= CLOSE),
                Cell(f"{change.points:,g}"),
                Cell(_signed(change.score)),
                Cell(_gain(change)),
            ]
            for rank, change in enumerate(changes, 1)
        ]
        if rows:
            yield Table(["", "Kind", "One change", "Points", "Score", "Gain"], rows, 3)
        unsized = "" if matchup.has_battle_size else " (its total: --battle-size allows more)"
        search = (
            f"Gains are in percentage points. Of {matchup.screened:,} legal changes within "
            f"{matchup.limit:,g} points{unsized}, {matchup.run_in_full:,} were run in full. "
            "--apply N --save FILE makes one. Check it in your list builder."
        )
        lines = [*_verdict(changes), *[search] * bool(changes)]
        gaining = {each.kind for each in changes if each.gain >= CLOSE}
        lines += (caution for kind, caution in _CAUTIONS.items() if kind in gaining)
        if (spare := (matchup.limit or 0) - matchup.points) >= _A_UNIT:
            lines.append(f"{spare:,g} points are unspent. Adding a unit is not among the changes.")
        yield Sentences([*lines, _SCOPE])


def _verdict(changes: tuple[Change, ...]) -> list[str]:
    if not changes:
        return ["There is no legal change that keeps within the points."]
    if changes[0].gain < CLOSE:
        return [
            "No change is a clear gain: the best is too close to call against the list as it is."
        ]
    level = sum(changes[0].score - each.score < CLOSE for each in changes)
    lines = [
        f"The first {level} are too close to call." if level > 1 else "Change 1 is clearly best."
    ]
    if small := [str(at) for at, each in enumerate(changes, 1) if abs(each.gain) < CLOSE]:
        lines[0] += f" Too close to call against no change: {', '.join(small)}."
    return lines


def _distinct(opponent: Opponent, room: int, briefest: int) -> Rows:
    """Names each of their units once, from the hardest to destroy."""
    threats = opponent.threats
    names = _names(opponent.short_names, [each.unit for each in threats], room, briefest)
    rows = _merged(names, [(own.points, own.harm, *own.shares) for own in threats])
    named = ((name, threats[at]) for name, at in rows)
    return sorted(named, key=lambda pair: -(pair[1].cheapest_activations or 1e9))


def _merged(names: Sequence[str], figures: Sequence[Sequence[float]]) -> list[tuple[str, int]]:
    """Counts the copies of a unit where they fare alike, and gives the place of the first."""
    alike: dict[object, list[int]] = {}
    for at, name in enumerate(names):
        key = re.sub(r" \d+", "", name), *(round(each, 6) for each in figures[at])
        alike.setdefault(key, []).append(at)
    return [(names[at] + f" (x{len(rest) + 1})" * bool(rest), at) for at, *rest in alike.values()]


def _names(names: Sequence[str], labels: Sequence[str], room: int, briefest: int) -> list[str]:
    """Gives each unit the longest form that fits, or else the shortest that is its alone."""
    forms = [_forms(*pair)[: briefest + 1] for pair in zip(names, labels, strict=True)]
    counts = Counter(form for own in forms for form in set(own))
    usable = ([form for form in own if counts[form] == 1] or own[:1] for own in forms)
    return [next((form for form in own if len(form) <= room), min(own, key=len)) for own in usable]


def _forms(name: str, label: str) -> list[str]:
    """Shortens a label by steps. A cut that could leave another datasheet's name is marked."""
    head, *leaders = [label] if name == label else label.split(" + ")
    return [
        label,
        " + ".join(map(_spoken, (head, *leaders))),
        " + ".join((_TAIL.sub(r"\1…", _spoken(head)), *(_in_a_word(e, head) for e in leaders))),
        _TAIL.sub(r"\1…", _spoken(name)) + " (led)" * bool(leaders),
    ]


def _spoken(name: str) -> str:
    """Gives "Crisis Sunforge" and "Terminator Captain", as players say them."""
    return _FILLERS.sub(r"\1", _SUITED.sub(r"\2 \1", name))


def _in_a_word(leader: str, bodyguard: str) -> str:
    """Gives "Khârn…", "Coldstar…" or "…Farsight"."""
    first, *rest = _spoken(re.sub(r" \d+$", "", leader)).split(" ")
    if not rest:
        return first
    is_telling = first not in bodyguard and any(map(str.islower, leader.split(" ")))
    return f"{first}…" if is_telling else f"…{rest[-1]}"


def _effort(threat: Threat) -> str:
    phase = threat.cheapest_phase
    return f"{_VERBS[phase]} {threat.cheapest_activations:.1f}x" if phase else "-"


def _gain(change: Change) -> str:
    return _signed(change.gain).removesuffix("%")


def _signed(share: float) -> str:
    return f"{round(share, 3) + 0:+.1%}"
