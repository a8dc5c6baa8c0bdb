"""A fight: shots, the charge, who strikes first, explosions, and Morale between rounds."""

from functools import partial

from msgspec.structs import replace

from mathhammer.model.effects import Role, Trait
from mathhammer.model.scenario import Detail, FightOptions, Scenario
from mathhammer.model.units import Force
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter, Tally
from mathhammer.rules.common import fighting
from mathhammer.rules.common.abilities import ActiveAbilities
from mathhammer.rules.common.choices import Site
from mathhammer.rules.common.phases import one_phase
from mathhammer.rules.common.setup import (
    open_ledger,
    target_abilities,
    target_figures,
    target_without,
)
from mathhammer.rules.modern.attack import Attack
from mathhammer.rules.modern.bodies import with_wounds_settled
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.explosions import watch_for_revenge, with_explosions
from mathhammer.rules.modern.fighter import Fighter
from mathhammer.rules.modern.morale import report_flight, take_morale_test
from mathhammer.rules.modern.mortal_wounds import Moment
from mathhammer.rules.modern.passengers import report_passengers, without_passengers
from mathhammer.rules.modern.placing import (
    with_attackers_placed,
)
from mathhammer.rules.modern.recovery import (
    getting_up,
    healing,
    healing_out_of_turn,
    regenerating,
    renewing,
)
from mathhammer.rules.modern.reserves import SingleUse
from mathhammer.rules.modern.target import Target
from mathhammer.rules.planning import odds
from mathhammer.rules.planning.builder import ATTACKER, TARGET, PlanBuilder
from mathhammer.rules.planning.combatants import Combatants
from mathhammer.rules.planning.planned import NO_PLAN, PlannedAttack

_SET_DICE = {Trait.KNOWN_DIE, Trait.CHANGES_A_DIE}


def plan_fight(
    book: EditionRules, scenario: Scenario, bout: FightOptions, only_words: bool
) -> PlannedAttack:
    (first, _), (second, passengers) = map(without_passengers, (scenario.attacker, scenario.target))
    scenario, settled = with_wounds_settled(replace(scenario, attacker=first, target=second))
    situation, detail = scenario.situation, Detail.STEPS if only_words else scenario.detail
    ways = _in_reach(book, *fighting.each_way(scenario))
    blows, back = _in_allocation_order(book, *map(_with_one_die_each, ways))
    heeded = ("target_engaged",) * situation.overwatch
    forth, reply = (
        Attack(book, way, open_ledger(way, True, detail, heeded), in_a_fight=True)
        for way in (blows, back)
    )
    builder = PlanBuilder(forth.target.ranks)
    builder.bodies[ATTACKER] = reply.target.ranks
    ours = Fighter(builder, ATTACKER, forth, reply)
    theirs = Fighter(builder, TARGET, reply, forth)
    wavering = [
        fighter
        for fighter in (ours, theirs)
        if book.shock is None and bout.rounds > 1 and all(m.leadership for m in fighter.own.models)
    ]
    for fighter in wavering:
        builder.bodies[fighter.side] = Combatants(fighter.own.ranks)

    losses = [fighter.watch(fighter.own.whole) for fighter in wavering]
    if situation.shoot:
        distance = bout.charge if situation.range is None and not situation.half_range else None
        given = replace(situation, overwatch=False, range=distance or situation.range)
        ours.shoot(one_phase(replace(blows, situation=given), melee=False), theirs)
        _regenerate(ours, theirs)
    if fighting.fires_overwatch(scenario, forth.ledger):
        theirs.shoot(fighting.overwatch_by(back, scenario, bout), ours)
    if situation.shoot or situation.overwatch:
        _end_the_phase(ours, theirs, melee=False)
    in_combat = None if bout.charge is None else _roll_charge(builder, ours, bout.charge)

    def deal_mortal_wounds(round_: int, moment: Moment) -> None:
        for fighter in (ours, theirs):
            if fighter.has_mortal_wounds(moment):
                deal = partial(fighter.deal_mortal_wounds, in_combat, round_, moment)
                with_explosions(builder, ours, theirs, in_combat, deal)

    for round_ in range(bout.rounds):
        if round_:  # the players take turns, and each turn begins with a Command phase
            _regenerate(ours, theirs)
            ours.begin_round()
            theirs.begin_round()
            active, inactive = (theirs, ours) if round_ % 2 else (ours, theirs)
            active.recover(healing(active.own) + renewing(active.own), inactive)
            inactive.recover(healing_out_of_turn(inactive.own) + renewing(inactive.own), active)
            losses = [fighter.watch(fighter.own.whole) for fighter in wavering]
        else:
            dealt = len(forth.dealt)
            deal_mortal_wounds(round_, Moment.CHARGE)
            if situation.overwatch or len(forth.dealt) > dealt:
                _regenerate(ours, theirs)
        deal_mortal_wounds(round_, Moment.START)
        order = _order(book, ours, theirs, situation.charged, round_)
        again = order[0].shared_abilities().has(words.FIGHTS_AGAIN)
        for turn, (fighter, enemy) in enumerate((order, order[::-1], *[order] * again)):
            charger = ours if situation.charged else None
            strike = partial(_strike, builder, fighter, enemy, in_combat, round_, charger, not turn)
            with_explosions(builder, enemy, fighter, in_combat, strike)
        deal_mortal_wounds(round_, Moment.AFTERWARDS)
        _end_the_phase(ours, theirs, melee=True)
        if round_ + 1 < bout.rounds or situation.morale:
            for fighter, slain in zip(wavering, losses, strict=True):
                take_morale_test(builder, fighter.side, fighter.own, slain())

    for fighter, enemy in ((ours, theirs), (theirs, ours)):
        fighter.attack.ledger.applied |= settled
        with builder.turn_of(fighter.side, None):
            fighter.attack.conclude(builder, morale=enemy not in wavering)
            if enemy in wavering:
                report_flight(builder)
    if passengers:
        report_passengers(builder, forth, passengers)
    if book.shock is None and bout.rounds > 1 and len(wavering) < 2:
        forth.ledger.omit("Morale between rounds", "a unit needs a Leadership, such as Ld7")
    if situation.range is not None and not (situation.overwatch or situation.shoot):
        forth.ledger.ignore("range", "in a fight it is only for shots")
    return PlannedAttack(
        NO_PLAN if only_words else builder.plan(),
        tuple(forth.accounts),
        target_figures(blows, forth.target.models),
        (forth.ledger, reply.ledger),
        lines_back=tuple(reply.accounts),
        attacker_figures=target_figures(back, reply.target.models),
    )


def _strike(
    builder: PlanBuilder,
    fighter: Fighter,
    enemy: Fighter,
    in_combat: Counter | None,
    round_: int,
    charger: Fighter | None,
    is_first: bool,
) -> None:
    """The blows that come first may slay models that have yet to fight."""
    if is_first:
        fight_on_death = enemy.watch_the_fallen(fighter, round_, at_a_charger=fighter is charger)
    avenge = watch_for_revenge(builder, enemy, fighter)
    fighter.strike(in_combat, round_, at_a_charger=enemy is charger)
    avenge()
    if is_first:
        fight_on_death()


def _end_the_phase(ours: Fighter, theirs: Fighter, *, melee: bool) -> None:
    ours.recover(getting_up(ours.own, melee), theirs)
    theirs.recover(getting_up(theirs.own, melee), ours)


def _regenerate(ours: Fighter, theirs: Fighter) -> None:
    ours.recover(regenerating(ours.own), theirs)
    theirs.recover(regenerating(theirs.own), ours)


def _in_reach(book: EditionRules, blows: Scenario, back: Scenario) -> tuple[Scenario, Scenario]:
    first, second = (with_attackers_placed(book, way).attacker for way in (blows, back))
    return replace(blows, attacker=first, target=second), replace(
        back, attacker=second, target=first
    )


def _with_one_die_each(way: Scenario) -> Scenario:
    """A rule that sets one die, for an attack or for a save, is spent on an attack."""
    dice = [e for e in target_abilities(way) if e.source.rule and e.kind.traits & _SET_DICE]
    spent = {effect.source.rule for effect in dice if effect.kind.role is Role.ATTACKER}
    saves = {e for e in dice if e.kind.role is Role.TARGET and e.source.rule in spent}
    if not saves:
        return way
    way, names = target_without(way, saves), sorted({effect.source.rule for effect in saves})
    notes = (f"{name} is spent on an attack, and not on a save." for name in names)
    return replace(way, target=replace(way.target, notes=(*way.target.notes, *notes)))


def _in_allocation_order(
    book: EditionRules, blows: Scenario, back: Scenario
) -> tuple[Scenario, Scenario]:
    """Puts each side's models in the order that they fall in, so that both ways agree on it."""

    def ordered(way: Scenario) -> Force:
        # The options' abilities can change the order, but Target must not add them twice.
        end = -len(way.target_buffs) or None
        models = [replace(m, abilities=m.abilities[:end]) for m in Target.of(way, book).models]
        return fighting.with_models(way.target, models)

    first, second = ordered(back), ordered(blows)
    return (
        replace(blows, attacker=first, target=second),
        replace(back, attacker=second, target=first),
    )


def _roll_charge(builder: PlanBuilder, charger: Fighter, distance: float) -> Counter:
    fighting.check_charge(distance)
    abilities, reserves = charger.shared_abilities(distance), charger.attack.reserves
    scenario = charger.attack.scenario
    theirs = (a for a in dict.fromkeys(target_abilities(scenario)) if a.kind is words.TO_BE_CHARGED)
    facts = fighting.in_melee(scenario.target, scenario.attacker, distance)
    defences = ActiveAbilities(theirs, facts, charger.attack.ledger)
    hindrance = min((e.number for e in defences.every(words.TO_BE_CHARGED)), default=0)
    penalties = (min(0, e.number) for e in abilities.every(words.TO_CHARGE))
    if (ignored := sum(penalties) + min(0, hindrance)) and abilities.has(
        words.IGNORE_CHARGE_MODIFIERS
    ):
        distance += ignored
    chance = fighting.charge_chance(distance - hindrance, abilities)
    made = fighting.roll_charge(builder, chance)
    if words.REROLL_CHARGE not in abilities:
        uses = map(SingleUse, abilities.every(words.REROLL_ONE_ROLL))
        for use in reserves.at_hand(uses, Site(True, 0, 0, "charge"), "")[:1]:
            failed = builder.roll(
                fighting.able_to_charge(builder), [odds.certain(1), odds.NOTHING], made
            )
            again = builder.take_once(reserves.token(use), failed)
            builder.roll(again, [odds.chance(chance)], into=made, tally=Tally("charged"))
            made = builder.roll(made, [odds.certain(1)], most=1)
    return made


def _order(
    book: EditionRules, ours: Fighter, theirs: Fighter, charged: bool, round_: int
) -> list[Fighter]:
    """Without a charge it is open whose turn it is, and so a tie goes to the first unit."""

    def step(fighter: Fighter) -> int:
        abilities = fighter.shared_abilities()
        first = abilities.has(words.FIGHTS_FIRST) or (fighter is ours and charged and not round_)
        return abilities.has(words.FIGHTS_LAST) - first

    order = [ours, theirs]
    if charged and step(ours) == step(theirs):
        active_first = book.active_player_first[step(ours) < 0]
        if active_first is not None and active_first == bool(round_ % 2):
            order.reverse()
    return sorted(order, key=step)
