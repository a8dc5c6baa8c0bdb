"""Enters a pool's attacks, hit rolls and wound rolls in the Plan."""

from collections.abc import Hashable, Sequence
from typing import Any

from msgspec.structs import replace

from mathhammer.plan import Counter, Odds, Tally
from mathhammer.rules.modern.attacks import Attacks, low_rolls
from mathhammer.rules.modern.blows import Fates
from mathhammer.rules.modern.edition_rules import Mortals
from mathhammer.rules.modern.landing import HeldBack, PoolLander
from mathhammer.rules.modern.line_odds import AfterHit, Chanced, LineOdds, Throw
from mathhammer.rules.modern.selected_target import Meeting, TargetAtSelection, only_where
from mathhammer.rules.modern.sight import Standing
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import TARGET, Case
from mathhammer.rules.planning.combined import Counted, InTurn, OneOf, Repeated
from mathhammer.rules.planning.d6 import Attempt, Test, roll_attempts
from mathhammer.rules.planning.planned import DEVASTATING
from mathhammer.rules.planning.states import Blow

_Size = tuple[tuple[int, ...], Case]  # the target's models in each case
_Stage = tuple[tuple[bool, ...], Case]  # in which cases the pool is rolled

_ANY_SIZE: _Size = (0,), None
_EVERYWHERE: _Stage = (True,), None


class PoolRoller(PoolLander):
    """Rolls one pool as far as its wounds, and then lands them."""

    _hand: dict[tuple[str, Hashable], Hashable]  # by roll and single use, its token

    def roll(
        self,
        selected: TargetAtSelection,
        meeting: Meeting,
        case: Case,
        standings: Sequence[Standing],
        *,
        waits: bool,
    ) -> HeldBack:
        """Lands the normal damage. If the mortal wounds `wait`, other pools land before them.

        `case` picks among `standings`, which say what is left of the target as the pool begins.
        """
        builder, by_case = self._builder, [self._pool.odds[standing] for standing in standings]
        self._reserves.reconcile(builder)
        # A rolled Strength seldom changes more than the wound roll, and waits for that if it can.
        if by_case[0][1:] and any(
            len({(_outline(e), e.hit) for _, e in own}) > 1 for own in by_case
        ):
            pairs = zip(standings, by_case, strict=True)
            picks = [[(chance, (s, ((1.0, each),))) for chance, each in own] for s, own in pairs]
            cases, case = builder.picked(picks, case)
            standings, by_case = [standing for standing, _ in cases], [own for _, own in cases]
        self._standings, self._by_standing = standings, case
        if by_case.count(by_case[0]) == len(by_case):
            case, by_case = None, by_case[:1]
        self._case = case
        stage = _EVERYWHERE if all(meeting.applies) else (meeting.applies, selected.sight)
        for variants, applies in _by_outline(by_case):
            first = variants[0][0][1]
            then, after_critical = first.after_hit, first.after_critical_hit
            streams = then.plain, then.critical, after_critical.plain, after_critical.critical
            size = _ANY_SIZE
            if selected.models[0] and any(made.counts_models for made in first.attacks):
                size = selected.models, selected.size
            given = size, stage, applies, variants, streams
            self._take_in_hand(variants)
            one_by_one = self._book.mortals is Mortals.WITH_EACH_ATTACK
            if self._reactions or (one_by_one and _has_special_wounds(variants)):
                wounds, mortals = self._roll(*given)
            else:
                key = self._row, case, size, stage, applies, self._dice(variants, streams)
                wounds, mortals = builder.passage(key, self._roll, given)
            if first.mortal:
                blow: Blow = first.mortal
                if self._reactions:
                    blow = self._reactions.watched(blow, first.mortal.order, allocated=False)
                self._held += [(dice, blow, self._row) for dice in mortals]
            self._land([(streams[at], dice) for at, dice in wounds], waits)
        return self._held

    def _dice(self, variants: Sequence[Chanced], streams: tuple[Fates, ...]) -> Hashable:
        """Gives all that the rolls before the saves depend on."""
        found: list[Hashable] = [variants[0][0][1].attacks, *self._hand.items()]
        for line in self._pool.lines:
            found.append(line.count)
        if streams.count(streams[0]) < len(streams):
            found += *map(streams.index, streams), *map(self._is_tallied, streams[1::2])
        for own in variants:
            for chance, each in own:
                plain, critical = each.after_hit, each.after_critical_hit
                found += chance, each.hit, each.bonus, each.lethal, plain.wound, plain.mortals
                found.append(critical is plain or (critical.wound, critical.mortals))
        return tuple(found)

    def _take_in_hand(self, variants: Sequence[Chanced]) -> None:
        """Settles which single dice are at hand for each roll before the damage."""
        self._hand = {}
        found: dict[str, dict[Any, None]] = {"attacks": {}, "hit": {}, "wound": {}}
        for own in variants:
            for _, each in own:
                if each.has_single_dice:
                    for made in each.attacks:
                        found["attacks"] |= dict.fromkeys(made.single_rerolls)
                    found["hit"] |= dict.fromkeys(each.hit.single_uses)
                    for then in (each.after_hit, each.after_critical_hit):
                        found["wound"] |= dict.fromkeys(then.wound.single_uses)
        for roll, uses in found.items():
            for use in self._reserves.at_hand(uses, self._site(roll), self._name) if uses else ():
                self._hand[roll, use] = self._reserves.token(use)

    def _attacks(
        self,
        size: _Size,
        stage: _Stage,
        applies: Sequence[bool],
        attacks: Sequence[Attacks],
    ) -> Counter:
        builder, dice = self._builder, self._builder.counter()

        def make(weapons: Counter, made: Attacks) -> None:
            each = [made.each(models) for models in size[0]]
            builder.roll(weapons, each, size[1], into=dice, tally=Tally("attacks", self._row))

        for line, made in zip(self._pool.lines, attacks, strict=True):
            weapons = only_where(builder, builder.weapons(line), *stage)
            weapons = only_where(builder, weapons, applies, self._case)
            if uses := [use for use in made.single_rerolls if ("attacks", use) in self._hand]:
                chance, low, redone, high = low_rolls(made.dice, made.rerolls_one_die)
                lows = builder.roll(weapons, [odds.chance(chance)], spend=True)
                for use in uses:
                    again = builder.take_once(self._hand["attacks", use], lows)
                    make(again, replace(made, roll=redone))
                make(lows, replace(made, roll=low))
                made = replace(made, roll=high)
            make(weapons, made)
        return dice

    def _roll(
        self,
        size: _Size,
        stage: _Stage,
        applies: Sequence[bool],
        by_case: Sequence[Chanced],
        fates: tuple[Fates, ...],
    ) -> tuple[list[tuple[int, Counter]], list[Counter]]:
        """Returns the wounds for each stream, by its place among `fates`, and the mortal wounds."""
        variants = [own[0][1] for own in by_case]
        builder, first, case = self._builder, variants[0], self._case
        dice = self._attacks(size, stage, applies, first.attacks)
        self._mortals: list[Counter] = []
        tally, sustained, mortals = (
            Tally("hits", self._row),
            first.bonus.sustained,
            first.bonus.mortals,
        )
        apart = any(e.after_critical_hit != e.after_hit for own in by_case for _, e in own)
        throws = [each.hit for each in variants]
        if not (first.lethal or apart or mortals[1:] or any(t.single_uses for t in throws)):
            hits = builder.roll(dice, [_hits(t.test, sustained) for t in throws], case, tally=tally)
            criticals = builder.counter()
        else:
            hits, criticals = self._throw(
                dice,
                throws,
                case,
                "hit",
                tally,
                apart=first.lethal or apart,
                gains=bool(sustained[1:] or mortals[1:]),
            )
            builder.roll(criticals, [sustained], into=hits, tally=tally)
            self._hold_mortals(criticals, mortals)
        if self._reactions:
            self._reactions.count_hits(hits, criticals)

        streams: dict[Fates, Counter] = {}
        picks = [[(p, (e.after_hit, e.after_critical_hit)) for p, e in own] for own in by_case]
        thens, case = self._builder.picked(picks, case)
        automatic = criticals if first.lethal and not apart else builder.counter()
        self._wound(hits, automatic, [then for then, _ in thens], case, first, streams)
        if apart:
            rolled, automatic = (builder.counter(), criticals)[:: 1 if first.lethal else -1]
            self._wound(rolled, automatic, [then for _, then in thens], case, first, streams)
        return [(fates.index(own), dice) for own, dice in streams.items()], self._mortals

    def _throw(
        self,
        dice: Counter,
        throws: Sequence[Throw],
        case: Case,
        roll: str,
        tally: Tally,
        *,
        apart: bool,
        gains: bool,
        counted: Tally | None = None,
    ) -> tuple[Counter, Counter]:
        """Returns the successes and the criticals. Those are among the first, unless `apart`.

        Criticals that are not apart may still be worth more, if the roll `gains` by them.
        """
        builder, hand = self._builder, self._hand
        offered = dict.fromkeys(use for throw in throws for use in throw.single_uses)
        uses = [use for use in offered if (roll, use) in hand]
        known = [
            (builder.take_once(hand[roll, use], dice), use.face) for use in uses if use.face > 0
        ]
        rerolls = [use for use in uses if not use.face]
        changes = [hand[roll, use] for use in uses if use.face < 0]
        attempts = [
            Attempt.of(t.test, tuple(hand[roll, use] for use in rerolls if use in t.single_uses))
            for t in throws
        ]
        passed = roll_attempts(builder, dice, attempts, case, tally, leaves_failures=bool(changes))
        tests, one = [throw.test for throw in throws], [odds.certain(1)]
        shares = [odds.share(test.criticals, test.passes) for test in tests]
        criticals = builder.roll(passed, shares, case, spend=apart or bool(changes), tally=counted)
        for token in changes:
            six = builder.roll(builder.take_once(token, dice), one, tally=tally)
            if apart or gains:
                builder.roll(builder.take_once(token, passed), one, into=six)
            builder.roll(six, one, into=criticals, tally=counted)
        if changes and not apart:
            builder.roll(criticals, one, into=passed)
        for die, face in known:
            is_critical = [odds.chance(face >= test.critical) for test in tests]
            builder.roll(die, is_critical, case, into=criticals, tally=tally if apart else None)
            builder.roll(die, is_critical, case, tally=counted)
            passes = (t.need <= face and not (apart and face >= t.critical) for t in tests)
            builder.roll(die, list(map(odds.chance, passes)), case, into=passed, tally=tally)
        return passed, criticals

    def _wound(
        self,
        hits: Counter,
        automatic: Counter,
        variants: Sequence[AfterHit],
        case: Case,
        line: LineOdds,
        streams: dict[Fates, Counter],
    ) -> None:
        """Adds the wounds to `streams`."""
        builder, tally = self._builder, Tally("wounds", self._row)
        plain, critical, mortals = variants[0].plain, variants[0].critical, variants[0].mortals
        throws = [each.wound for each in variants]
        is_special = critical != plain or len(mortals.on_a_critical) > 1
        if self._book.mortals is Mortals.WITH_EACH_ATTACK and is_special:
            self._wound_one_by_one(hits, automatic, throws, case, variants[0], line)
            return
        counted = Tally(DEVASTATING, self._row) if self._is_tallied(critical) else None
        wounds, criticals = self._throw(
            hits,
            throws,
            case,
            "wound",
            tally,
            apart=critical != plain,
            gains=is_special,
            counted=counted,
        )
        builder.roll(automatic, [odds.certain(1)], into=wounds, tally=tally)
        self._hold_mortals(criticals, mortals.on_a_critical)
        for dice in (wounds, criticals)[: 1 + (critical != plain)] if mortals.on_any[1:] else ():
            self._hold_mortals(dice, mortals.on_any)
        for fates, dice in {critical: criticals, plain: wounds}.items():
            if fates in streams:
                builder.roll(dice, [odds.certain(1)], into=streams[fates])
            else:
                streams[fates] = dice
        streams[critical] = streams.pop(critical)  # critical wounds land after the rest

    def _wound_one_by_one(
        self,
        hits: Counter,
        automatic: Counter,
        throws: Sequence[Throw],
        case: Case,
        then: AfterHit,
        line: LineOdds,
    ) -> None:
        """Critical wounds come among the others, so each is found to be one as it lands."""
        builder, tally, row = self._builder, Tally("wounds", self._row), self._row
        has_known = any(use.face for throw in throws for use in throw.single_uses)
        self._reserves.reconcile(builder)
        wounds, criticals = self._throw(
            hits, throws, case, "wound", tally, apart=has_known, gains=True
        )
        plain, critical = (self._with_reserves(fates).blow for fates in (then.plain, then.critical))
        self._reserves.reconcile(builder)
        if line.mortal:
            critical = InTurn((critical, Repeated(line.mortal, then.mortals.on_a_critical)))
        if mortals := odds.mean(then.mortals.on_a_critical):
            critical = InTurn((Counted("mortal_wounds", mortals), critical))
        builder.strike(TARGET, builder.roll(automatic, [odds.certain(1)], tally=tally), plain, row)
        if has_known:
            builder.strike(TARGET, criticals, critical, row)
            builder.strike(TARGET, wounds, plain, row)
            return
        shares = [throw.test.criticals / throw.test.passes for throw in throws]
        for share in dict.fromkeys(shares):
            dice = only_where(builder, wounds, [other == share for other in shares], case)
            builder.strike(TARGET, dice, OneOf(((1 - share, plain), (share, critical))), row)

    def _hold_mortals(self, criticals: Counter, each: Odds) -> None:
        if each[1:]:
            tally = Tally("mortal_wounds", self._row)
            self._mortals.append(self._builder.roll(criticals, [each], tally=tally))


def _by_outline(by_case: list[Chanced]) -> list[tuple[list[Chanced], tuple[bool, ...]]]:
    """Cases that differ in more than their target numbers each get their own steps.

    Gives, for each outline, odds for every case and whether they apply there.
    """
    if not by_case[1:]:
        return [(by_case, (True,))]
    outlines = [_outline(own[0][1]) for own in by_case]
    places = list(map(outlines.index, outlines))
    return [
        (
            [
                own if at == first else by_case[first]
                for own, at in zip(by_case, places, strict=True)
            ],
            tuple([at == first for at in places]),
        )
        for first in dict.fromkeys(places)
    ]


def _has_special_wounds(variants: Sequence[Chanced]) -> bool:
    every = [each for own in variants for _, each in own]
    thens = (then for each in every for then in (each.after_hit, each.after_critical_hit))
    return any(then.critical != then.plain or then.mortals.on_a_critical[1:] for then in thens)


def _outline(each: LineOdds) -> Hashable:
    """Gives all but the hit and wound rolls."""
    plain, critical = each.after_hit, each.after_critical_hit
    after = (plain.plain, plain.critical, plain.mortals, critical.plain, critical.critical)
    return each.attacks, each.bonus, each.lethal, after, critical.mortals, each.mortal


def _hits(test: Test, sustained: Odds) -> Odds:
    """Gives the hits that one attack scores, extra ones included."""
    if sustained == odds.NOTHING:
        return odds.chance(test.passes)
    passes, criticals = test.passes, test.criticals
    return odds.mixed((1, (1 - passes, passes - criticals)), (criticals, (0.0, *sustained)))
