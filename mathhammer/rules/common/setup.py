"""What every edition does before a die is rolled: check the target and open the ledger."""

from collections.abc import Container, Iterator, Sequence

from msgspec.structs import replace

from mathhammer.errors import InputError, quoted
from mathhammer.memo import by_identity
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Effect, Role
from mathhammer.model.notation import model_figures
from mathhammer.model.scenario import Detail, Scenario
from mathhammer.model.units import AS_ITS_SIDE, Force, Model, OwnSituation, Unit
from mathhammer.model.vocabulary.keywords import CORE_KEYWORDS
from mathhammer.model.vocabulary.modern import IN_COVER
from mathhammer.rules.common.aircraft import without_barred_melee
from mathhammer.rules.common.ledger import Account, Ledger
from mathhammer.rules.common.phases import phases_of
from mathhammer.rules.common.settling import with_make_up_settled

SHOOTING_ONLY = ("cover", "overwatch", "indirect", "half_range", "target_engaged")
SHOTS_ALONE = "With --shoot, this is the shooting alone. --melee adds the blows."
_FEW_KEYWORDS = 3
_TELLING_KEYWORDS = {*CORE_KEYWORDS} - {
    "imperium",
    "chaos",
    "grenades",
    "smoke",
    "battleline",
    "transport",
}


def target_abilities(scenario: Scenario) -> Iterator[Effect]:
    yield from scenario.target_buffs
    for model in scenario.target.models:
        yield from model.abilities


def target_without(scenario: Scenario, lost: Container[Effect]) -> Scenario:
    target = scenario.target
    models = tuple(model.without(lost) for model in target.models)
    return replace(
        scenario,
        target=replace(target, units=(replace(target.units[0], models=models),)),
        target_buffs=tuple(effect for effect in scenario.target_buffs if effect not in lost),
    )


def prepared(scenario: Scenario, in_a_fight: bool = False) -> Scenario:
    """Adds what each side's rules inflict on the other, and reads "in cover" as --cover."""
    if scenario.attacker.inflicts or scenario.target.inflicts:
        scenario = replace(
            scenario,
            buffs=scenario.buffs + scenario.target.inflicts,
            target_buffs=scenario.target_buffs + scenario.attacker.inflicts,
        )
    scenario = with_make_up_settled(without_barred_melee(with_brackets_read(scenario)), in_a_fight)
    if scenario.edition.family is not Family.MODERN:
        check_wounds_left(scenario.attacker.models + scenario.target.models)
    if not (taken := _typed_cover(scenario.target.units[0], scenario.target_buffs)):
        return scenario
    covered = replace(scenario.situation, cover=True)
    return replace(target_without(scenario, taken), situation=covered)


@by_identity(4096)
def _typed_cover(unit: Unit, buffs: tuple[Effect, ...]) -> set[Effect]:
    """Returns the plain "in cover" effects, if every model has one."""
    own = [
        {
            a
            for a in model.abilities + buffs
            if a.kind is IN_COVER and not (a.source.rule or a.conditions)
        }
        for model in unit.models
    ]
    return set().union(*own) if all(own) else set()


def with_brackets_read(scenario: Scenario) -> Scenario:
    """Moves into the situation where the target stands, and what all attacking units agree on."""
    attacker, situation = scenario.attacker, scenario.situation
    if (theirs := scenario.target.units[0].situation) != AS_ITS_SIDE:
        situation = replace(
            situation.with_own(OwnSituation(theirs.range, theirs.half_range)),
            cover=situation.cover if theirs.cover is None else theirs.cover,
            target_engaged=situation.target_engaged or bool(theirs.engaged),
        )
        scenario = replace(scenario, situation=situation)
    if all(unit.situation == AS_ITS_SIDE for unit in attacker.units):
        return scenario
    shared, *others = {situation.with_own(unit.situation) for unit in attacker.units}
    if others:
        return scenario
    return replace(scenario, attacker=without_stance(attacker), situation=shared)


def without_stance(force: Force) -> Force:
    """Drops the units' own distance and movement, once the situation holds them."""

    def rest(own: OwnSituation) -> OwnSituation:
        return OwnSituation(
            cover=own.cover, models_in_reach=own.models_in_reach, embarked=own.embarked
        )

    units = (replace(unit, situation=rest(unit.situation)) for unit in force.units)
    return replace(force, units=tuple(units))


def check_wounds_left(models: Sequence[Model]) -> None:
    """The check waits until now because a rule or an option may add to a model's Wounds."""
    for model in models:
        if model.wounds_left and model.wounds_left > (full := model.hull_points or model.wounds):
            raise InputError(
                f"{quoted(model.name)} cannot have {model.wounds_left} wounds left: the model "
                f"that would be lost next has only {full}."
            )


def check_target(scenario: Scenario) -> None:
    """Refuses what cannot be a target, and abilities that the edition writes in another way."""
    _defences(scenario.target, scenario.target_buffs, scenario.edition)


def open_ledger(
    scenario: Scenario, melee: bool, detail: Detail = Detail.STEPS, heeded: Container[str] = ()
) -> Ledger:
    """The `heeded` options have a part before the blows, and so are not named as idle."""
    ledger = Ledger(scenario, detail)
    if not ledger.records:
        return ledger
    ledger.note(*scenario.attacker.notes, *scenario.target.notes)
    for line in (*scenario.attacker.not_applied, *scenario.target.not_applied):
        ledger.omit(line)
    ledger.absorb(_defences(scenario.target, scenario.target_buffs, scenario.edition))
    for flag in SHOOTING_ONLY if melee else ():
        if getattr(scenario.situation, flag) and flag not in heeded:
            ledger.ignore(flag, "it has no part in melee")
    _note_charges(scenario, ledger)
    return ledger


def _note_charges(scenario: Scenario, ledger: Ledger) -> None:
    """Says where a charge needs a rule to allow it, and where its blows were not asked for."""
    for at, unit in enumerate(scenario.attacker.units):
        own = scenario.situation_of(at)
        if not (own.charged or own.advanced):
            continue
        if True not in phases_of(scenario, at):
            may_do_both = scenario.edition.family is not Family.BATTLE_MANUAL
            if own.charged and may_do_both and "melee" in scenario.attacker.weapon_kinds:
                ledger.note(SHOTS_ALONE)
        elif own.advanced and not (own.charged or own.shoot):
            ledger.ignore("advanced", "it has no part in melee")
        elif own.advanced or own.engaged:
            when = "after advancing" if own.advanced else "while engaged"
            ledger.note(f"{unit.name} is taken to have a rule that lets it charge {when}.")


@by_identity(4096)
def _defences(target: Force, buffs: tuple[Effect, ...], edition: Edition) -> Account:
    """Lists the target's effects, each of which must be applied or named."""
    account = Account(edition)
    for model in target.models:
        if not model.has_body:
            raise InputError(
                f"{quoted(model.name)} is a weapon, not a target. Give the attacker first, then a "
                'unit or a stat line such as "5x T4 Sv3+ W2".'
            )
        # An armed model's offensive abilities are for when it is the attacker.
        defensive = (
            effect
            for effect in model.abilities
            if effect.kind.role is not Role.ATTACKER or not (model.weapons or effect.source.rule)
        )
        account.expect(defensive, Role.TARGET)
    account.expect(buffs, Role.TARGET)
    return account


def omit_ground(scenario: Scenario, ledger: Ledger, why: str) -> None:
    """Name the formation options that were given in vain."""
    situation = scenario.situation
    for name in (*situation.ground.given(), *["facing"] * bool(situation.facing)):
        ledger.ignore(name, why)


def target_figures(scenario: Scenario, models: Sequence[Model]) -> tuple[str, ...]:
    """Gives the target as it was understood, one line for each kind of model."""
    return tuple([_as_target(model, scenario.edition) for model in models])


@by_identity(4096)
def _as_target(model: Model, edition: Edition) -> str:
    if len(model.keywords) > _FEW_KEYWORDS:  # a datasheet's factions and names say nothing new
        model = replace(model, keywords=model.keywords & _TELLING_KEYWORDS)
    name = f"{model.name}: " if model.is_named else ""
    line = f"{model.count}x {name}{model_figures(model, edition, Role.TARGET)}"
    if left := model.wounds_left:
        line += f", {'one ' * (model.count > 1)}with {left} wound{'s' * (left != 1)} left"
    return line


def leader_apart(models: Sequence[Model]) -> Iterator[Model]:
    """The first character is a group of his own, so that he can be picked out."""
    leader = next((model for model in models if model.is_character), None)
    for model in models:
        if model is leader and model.count > 1:
            yield from model.first_apart()
        else:
            yield model
