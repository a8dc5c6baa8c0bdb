"""A fight: the charge, Overwatch, who strikes first, and the survivors' blows back."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import product

from mathhammer.errors import InputError
from mathhammer.model.abilities import Role
from mathhammer.model.scenario import Bout, Scenario
from mathhammer.model.units import Force, Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.plan import Counter
from mathhammer.rules import fighting, odds
from mathhammer.rules.arms import Line, choose_lines
from mathhammer.rules.casualties import Casualties
from mathhammer.rules.draft import ATTACKER, TARGET, Draft
from mathhammer.rules.ledger import InPlay
from mathhammer.rules.modern.book import Book
from mathhammer.rules.modern.sequence import Attack
from mathhammer.rules.modern.target import Target
from mathhammer.rules.ruling import MeanDamage, Ruling
from mathhammer.rules.setting import open_ledger, target_figures

_LONGEST_CHARGE = 12


def plan_fight(book: Book, scenario: Scenario, bout: Bout, mean_damage: MeanDamage) -> Ruling:
    if (bout.charge or 0) > _LONGEST_CHARGE:
        raise InputError(f"--charge is the roll needed on 2D6, and {_LONGEST_CHARGE} at most.")
    blows, back = _in_allocation_order(book, *fighting.each_way(scenario))
    forth = Attack(book, blows, mean_damage, open_ledger(blows, melee=True))
    reply = Attack(book, back, mean_damage, open_ledger(back, melee=True))
    ours, theirs = _Fighter(ATTACKER, forth, reply.target), _Fighter(TARGET, reply, forth.target)
    draft = Draft(forth.target.ranks)
    draft.bodies[ATTACKER] = reply.target.ranks

    if scenario.situation.overwatch:
        theirs.fire_overwatch(draft, fighting.overwatch_by(back, scenario, bout))
    in_combat = None
    if bout.charge is not None:
        chance = fighting.charge_chance(bout.charge, ours.shared_abilities())
        in_combat = fighting.roll_charge(draft, chance)

    charged = scenario.situation.charged
    for round_ in range(bout.rounds):
        for fighter in _order(book, ours, theirs, charged, round_):
            fighter.strike(draft, in_combat, first_round=not round_)

    for side, attack in ((ATTACKER, forth), (TARGET, reply)):
        with draft.turn_of(side, None):
            attack.conclude(draft)
            fighting.report_points(draft, TARGET, attack.target.models, attack.target.ranks.left)
    if bout.rounds > 1 and book.shock is None:
        forth.ledger.omit("Morale between rounds", "no model flees before the fight is over")
    if scenario.situation.range is not None and not scenario.situation.overwatch:
        forth.ledger.omit("--range", "in a fight it is for --overwatch; a charge is --charge N")
    return Ruling(
        draft.plan(),
        True,
        tuple(forth.accounts),
        target_figures(blows, forth.target.models),
        *fighting.remarks(forth.ledger, reply.ledger),
        lines_back=tuple(reply.accounts),
        attacker_figures=target_figures(back, reply.target.models),
    )


def _in_allocation_order(book: Book, blows: Scenario, back: Scenario) -> tuple[Scenario, Scenario]:
    """With each side's models in the order that they fall in, so that both ways agree on it."""

    def ordered(way: Scenario) -> Force:
        # The options' abilities can change the order, but Target must not add them twice.
        end = -len(way.target_buffs) or None
        models = [replace(m, abilities=m.abilities[:end]) for m in Target(way, book).models]
        return fighting.with_models(way.target, models)

    first, second = ordered(back), ordered(blows)
    return (
        replace(blows, attacker=first, target=second),
        replace(back, attacker=second, target=first),
    )


class _Stage(Enum):
    """What is left of a side, as far as that changes its abilities."""

    UNIT = auto()
    LEADERS = auto()
    NOBODY = auto()


class _Side:
    """One side as a striker or as a target, before and after it loses its bodyguard."""

    def __init__(self, force: Force, target: Target, role: Role) -> None:
        self.ranks = target.ranks
        self._guards = force.models[: target.leader or 0]
        leaders = force.models[len(self._guards) :]
        guards_own = [ability for model in self._guards for ability in model.abilities]
        # A grant is an ability of one owner that both a leader and the bodyguard have.
        leaders_own = {ability for model in leaders for ability in model.abilities}
        self.grants = [a for a in guards_own if a.owner and a in leaders_own]
        lost = self.grants if role is Role.ATTACKER else guards_own
        # Hazardous asks whether every model is a monster or a vehicle.
        self._big = role is Role.ATTACKER and all(model.is_monster_or_vehicle for model in leaders)
        self._changes = bool(self._guards) and (
            self._big or any(ability.rule.role in (role, Role.EITHER) for ability in lost)
        )

    def stage(self, state: Casualties) -> _Stage:
        left = self.ranks.left(state)
        if not any(left):
            return _Stage.NOBODY
        return (
            _Stage.LEADERS if self._changes and not any(left[: len(self._guards)]) else _Stage.UNIT
        )

    def left_at(self, stage: _Stage, state: Casualties) -> tuple[int, ...]:
        """The models that stand, or none if the side is at another stage."""
        return tuple(count * (self.stage(state) is stage) for count in self.ranks.left(state))

    def at(self, stage: _Stage, force: Force) -> Force:
        if stage is _Stage.UNIT:
            return force

        guards = [self._as_dead(model) for model in self._guards]
        leaders = [
            replace(model, abilities=tuple(a for a in model.abilities if a not in self.grants))
            for model in force.models[len(guards) :]
        ]
        return fighting.with_models(force, guards + leaders)

    def _as_dead(self, guard: Model) -> Model:
        """With nothing to lend. Its save stays, since that fixes the order of the groups."""
        saves = tuple(a for a in guard.abilities if a.rule is words.INVULNERABLE)
        keywords = guard.keywords | {"monster"} if self._big else guard.keywords
        return replace(guard, abilities=saves, keywords=keywords)


class _Fighter:
    def __init__(self, side: Counter, attack: Attack, own: Target) -> None:
        self.side, self.attack = side, attack
        self._own = _Side(attack.scenario.attacker, own, Role.ATTACKER)
        self._enemy = _Side(attack.scenario.target, attack.target, Role.TARGET)
        self._armed: dict[Scenario, tuple[Attack, list[Line]]] = {}
        self._arm(attack.scenario, attack)
        if self._own.grants and own.quarry is not None:
            attack.ledger.note("A leader's grants are kept even if Precision slays the leader.")

    def shared_abilities(self) -> InPlay:
        return fighting.shared_abilities(self.attack.scenario, self.attack.ledger)

    def fire_overwatch(self, draft: Draft, shots: Scenario) -> None:
        if "ranged" not in shots.attacker.weapon_kinds:
            self.attack.ledger.omit("--overwatch", f"{shots.attacker.name} has no ranged weapons")
            return
        gunners = [_with_guns_only(model) for model in shots.attacker.models]
        shots = replace(shots, attacker=fighting.with_models(shots.attacker, gunners))
        self._resolve(draft, shots, None)

    def strike(self, draft: Draft, in_combat: Counter | None, *, first_round: bool) -> None:
        """Rolls the blows for each pair of stages. In any one trial, one pair at most has dice."""
        scenario, own, enemy = self.attack.scenario, self._own, self._enemy
        if not first_round:
            scenario = replace(scenario, situation=replace(scenario.situation, charged=False))
        _, our_stages = draft.cases(self.side, own.stage)
        case, their_stages = draft.cases(Counter(1 - self.side), enemy.stage)
        turns = []
        for ours, theirs in product(our_stages, their_stages):
            if _Stage.NOBODY in (ours, theirs):
                continue
            facing = in_combat
            if case is not None:
                chances = [odds.chance(stage is theirs) for stage in their_stages]
                facing = draft.roll(in_combat, chances, case)
            sides = own.at(ours, scenario.attacker), enemy.at(theirs, scenario.target)
            muster = fighting.survivors(draft, self.side, partial(own.left_at, ours), facing)
            turns.append((replace(scenario, attacker=sides[0], target=sides[1]), muster))
        for turn in turns:
            self._resolve(draft, *turn)

    def _resolve(self, draft: Draft, scenario: Scenario, muster: fighting.Muster | None) -> None:
        if scenario not in self._armed:
            self._arm(scenario, self.attack.again(scenario))
        attack, lines = self._armed[scenario]
        with draft.turn_of(self.side, muster):
            attack.resolve(draft, lines)
            attack.suffer_hazards(draft)

    def _arm(self, scenario: Scenario, attack: Attack) -> None:
        (lines,) = choose_lines(scenario, scenario.situation.melee, attack, attack.ledger)
        self._armed[scenario] = attack, lines
        hazard, risky = attack.book.hazard, [line for line in lines if line.lists(words.HAZARDOUS)]
        holders = (scenario.attacker.models[at] for line in risky for at, _ in line.holders if at)
        if (
            hazard
            and hazard.on_a_bearer
            and any(m.wounds > 1 and not m.is_character for m in holders)
        ):
            attack.ledger.note(
                "Models take blows in the order written, even if Hazardous hurt one."
            )


def _with_guns_only(model: Model) -> Model:
    guns = (weapon for weapon in model.weapons if not all(p.melee for p in weapon.profiles))
    return replace(model, weapons=tuple(guns))


def _order(
    book: Book, ours: _Fighter, theirs: _Fighter, charged: bool, round_: int
) -> list[_Fighter]:
    """Without a charge it is open whose turn it is, and so a tie goes to the first unit."""

    def step(fighter: _Fighter) -> int:
        abilities = fighter.shared_abilities()
        first = abilities.has(words.FIGHTS_FIRST) or (fighter is ours and charged and not round_)
        return abilities.has(words.FIGHTS_LAST) - first

    order = [ours, theirs]
    if charged and step(ours) == step(theirs):
        active_first = book.active_player_first[step(ours) < 0]
        if active_first is not None and active_first == bool(round_ % 2):
            order.reverse()
    return sorted(order, key=step)
