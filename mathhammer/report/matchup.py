"""`matchup`, as a report."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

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
_PHASES = {"shooting": "by shooting", "melee": "in melee"}
_VERBS = {"shooting": "shoot", "melee": "fight"}
_FILLERS = re.compile(r" (?:Squad|Team|Battlesuits?)\b")
_TAIL = re.compile(r" (?:with|in) [^\d()]+?(?= \d+$|$)")
_METHOD = (
    "Each side is whole, has every target in reach, and follows allocate's plan. Every unit gets "
    "its charge, which flatters melee: --shoot leaves that out. Without options, shots are from "
    "beyond half range, and rules that need a switch are off."
)
_CAUTIONS = {
    "detachment": "A detachment gets no credit for stratagems, or for a rule that needs --rule or "
    "--range. If yours depends on one, name it and ask again.",
    "leader": "An attached unit fights one target here, which flatters a character who goes alone.",
}
_SCOPE = "This measures killing and surviving. It knows nothing of objectives or movement."


@dataclass(frozen=True, slots=True)
class MatchupReport:
    matchup: Matchup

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
        return Page(
            title, facts, blocks, _METHOD, matchup.not_applied, matchup.notes, data=matchup.data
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
                Gain(f"{rank}. {change.text}", 100 * change.gain, _signed(change.gain))
                for rank, change in enumerate(matchup.changes, 1)
            ]
            return Gains([("Each change by itself", gains)], "Gain in score")
        rows = [
            HeatRow(
                f"{each.name}: {name}" if matchup.opponents[1:] else name,
                [Entry(f"{share:.0%}", "", False, share) for share in threat.shares],
            )
            for each in matchup.opponents
            for name, threat in _distinct(each)
        ]
        caption = "The share of each of their units (rows) that one activation of yours removes"
        return HeatMap(self._my_names(), rows, caption=caption)

    def _my_names(self) -> list[str]:
        return _brief(self.matchup.short_names, self.matchup.units)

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

    def _answers(self, opponent: Opponent) -> Iterator[Block]:
        mine: dict[str | None, str] = {None: "nothing"}
        mine.update(zip(self.matchup.units, self._my_names(), strict=True))
        threats = sorted(_distinct(opponent), key=lambda pair: -(pair[1].activations or 1e9))
        rows = [
            [
                Cell(name),
                Cell(mine[own.best_value]),
                Cell(mine[own.answer]),
                Cell(f"{_VERBS[own.phase]} {own.activations:.1f}x" if own.phase else "-"),
            ]
            for name, own in threats
        ]
        details = ", ".join(filter(None, (opponent.faction, f"{opponent.points:,g} points")))
        title = f"{opponent.name} ({details})" if self.matchup.opponents[1:] else ""
        headings = ["Their unit", "Most for its cost", "Quickest answer", "To destroy"]
        yield Table(headings, rows, 3, title)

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
                victim, how = mine[own.victim], _PHASES[own.victim_phase]
                lines.append(f"  {name} {how}: {own.harm:,.0f} points of {victim}")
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
                Cell(_signed(change.gain)),
            ]
            for rank, change in enumerate(changes, 1)
        ]
        if rows:
            yield Table(["", "Kind", "One change", "Points", "Score", "Gain"], rows, 3)
        search = (
            f"Of {matchup.screened:,} legal changes within {matchup.limit:,g} points, "
            f"{matchup.run_in_full:,} were run in full. --apply N --save FILE makes one. "
            "Check it in your list builder."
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


def _distinct(opponent: Opponent) -> list[tuple[str, Threat]]:
    """Names each of their units, and counts its copies where they fare alike."""
    names = _brief(opponent.short_names, [each.unit for each in opponent.threats])
    alike: dict[object, list[tuple[str, Threat]]] = {}
    for name, own in zip(names, opponent.threats, strict=True):
        figures = own.points, *(round(each, 6) for each in (own.harm, *own.shares))
        alike.setdefault((re.sub(r" \d+", "", name), figures), []).append((name, own))
    return [
        (f"{name} (x{len(copies)})" if copies[1:] else name, own)
        for copies in alike.values()
        for name, own in copies[:1]
    ]


def _brief(names: Sequence[str], labels: Sequence[str]) -> list[str]:
    """Drops the words that tell no two units apart, and marks those that are led."""
    short = [_TAIL.sub("…", _FILLERS.sub("", name)) for name in names]
    return [
        (own if short.count(own) == 1 else name) + ("" if name == label else " (led)")
        for own, name, label in zip(short, names, labels, strict=True)
    ]


def _signed(share: float) -> str:
    return f"{round(share, 3) + 0:+.1%}"
