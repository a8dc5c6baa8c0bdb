"""Who may lead or support whom, and the one unit that they then form."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec.structs import replace

from mathhammer.data_version import oldest
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, Scope, Source
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import AS_ITS_SIDE, Caveat, Force, Model, OwnSituation, Unit
from mathhammer.rules.army.switching import rules_of

_LEADER, _SUPPORT = "leader", "support"
_ASSUMED = "The list records no attachments, so these are assumed (--attach changes them)"


def can_attach(unit: Unit) -> bool:
    """Says whether its datasheet lets it join any unit."""
    return bool(unit.can_lead or unit.can_support)


def is_settled(leader: Unit, bodyguard: Unit) -> bool:
    """Says whether datasheets decide if these two may join. For a user's own they do not."""
    return bool((can_attach(leader) or leader.data) and bodyguard.datasheet)


def why_not_attached(
    leader: Unit, bodyguard: Unit, others: Sequence[Unit], edition: Edition
) -> str | None:
    """Says why `leader` cannot join `bodyguard`, to which `others` are attached already."""
    if not is_settled(leader, bodyguard):
        return None
    if (role := _role(leader, bodyguard)) is None:
        return "its datasheet does not allow it"
    if any(other.datasheet == leader.datasheet for other in others):
        return "the unit has one already"
    rivals = [other for other in others if _role(other, bodyguard) in (role, None)]
    if rivals and (rivals[1:] or not _can_share(leader, rivals[0], bodyguard)):
        return f"the unit has a {role} already"
    enhanced = [unit for unit in (leader, bodyguard, *others) if unit.enhancement]
    if edition is Edition.ELEVENTH and leader.enhancement and enhanced[1:]:
        return "the unit would have two enhancements"
    return None


def refused(leader: Unit, bodyguard: Unit, why: str) -> Caveat:
    return Caveat(
        f"{leader.name} cannot join {bodyguard.name}: {why}. Neither has the other's rules."
    )


def only_legal(units: Sequence[Unit], edition: Edition, first: Iterable[str] = ()) -> list[Unit]:
    """Undoes the attachments that are not allowed. The leaders named in `first` keep theirs."""
    by_name, first = {unit.name: unit for unit in units}, set(first)
    attached: dict[str, list[Unit]] = {}
    for leader in sorted(units, key=lambda unit: unit.name not in first):
        if leader.leads is None:
            continue
        bodyguard, others = by_name[leader.leads], attached.setdefault(leader.leads, [])
        if (why := why_not_attached(leader, bodyguard, others, edition)) is None:
            others.append(leader)
            continue
        said = (refused(leader, bodyguard, why),)
        by_name[leader.name] = replace(leader, leads=None, caveats=said)
        by_name[bodyguard.name] = replace(bodyguard, caveats=bodyguard.caveats + said)
    return list(by_name.values())


def likeliest(units: Sequence[Unit], edition: Edition) -> list[Unit]:
    """Attaches as many as can be: those with the fewest choices first, and to the dearest unit.

    Leaders spread out, and a support goes where there is a leader.
    """
    attached: dict[str, list[Unit]] = {unit.name: [] for unit in units}

    def choices(leader: Unit) -> list[Unit]:
        others = (unit for unit in units if unit is not leader and unit.name not in guessed)
        return [
            unit
            for unit in others
            if is_settled(leader, unit)
            and not why_not_attached(leader, unit, attached[unit.name], edition)
        ]

    def appeal(leader: Unit, unit: Unit) -> tuple[bool, float]:
        is_led = bool(attached[unit.name])
        return is_led == (_role(leader, unit) == _SUPPORT), unit.points or 0

    guessed: dict[str, Unit] = {}
    waiting = [unit for unit in units if can_attach(unit)]
    while waiting:
        leader = min(waiting, key=lambda unit: (not unit.can_lead, len(choices(unit))))
        waiting = [unit for unit in waiting if unit is not leader]
        if not attached[leader.name] and (own := choices(leader)):
            bodyguard = max(own, key=lambda unit: appeal(leader, unit))
            attached[bodyguard.name].append(leader)
            said = Caveat(f"{leader.name} with {bodyguard.name}", _ASSUMED)
            guessed[leader.name] = replace(
                leader, leads=bodyguard.name, caveats=(*leader.caveats, said)
            )
    return [guessed.get(unit.name, unit) for unit in units]


def reassigned(leader: Unit, bodyguard: Unit | None) -> Unit:
    """Returns the leader as its player attached it, and no longer as it was assumed to be."""
    caveats = tuple(each for each in leader.caveats if each.topic != _ASSUMED)
    return replace(leader, leads=bodyguard.name if bodyguard else None, caveats=caveats)


def kept_apart(unit: Unit) -> Unit:
    """Confines a unit's rules to its own models, so that it can be counted in with another."""

    def own(rule: Rule) -> Rule:
        effects = (e for e in rule.effects if e.scope is not Scope.LEADING)
        confined = (replace(e, scope=Scope.BEARER) if e.scope is Scope.UNIT else e for e in effects)
        return replace(rule, effects=tuple(confined))

    def confined(model: Model) -> Model:
        others = {rule for each in unit.models for rule in each.rules} - set(model.rules)
        shared = (r for r in rules_of(unit) if r not in others or _is_for_the_unit(r))
        rules = (own(rule) for rule in shared if own(rule).effects or not rule.effects)
        return replace(model, rules=tuple(rules), is_apart=True)

    return replace(unit, models=tuple(map(confined, unit.models)), army_rules=(), grants=())


def is_attached(squad: Sequence[Unit], edition: Edition) -> bool:
    """Says whether its leaders have a unit to lead. In 11e even a dead bodyguard counts."""
    present = [
        unit
        for unit in squad
        if not any(model.is_apart for model in unit.models)
        and (unit.models or (edition is Edition.ELEVENTH and not _is_a_leader(unit)))
    ]
    return len(present) > 1 and not all(unit.leads for unit in present)


def joined(squad: Sequence[Unit], edition: Edition) -> Unit:
    """Returns one unit, in which every model has what its leaders grant."""
    is_led = is_attached(squad, edition)
    granted = [_granted_by(unit) if is_led and unit.models else () for unit in squad]
    grants = tuple(chain(*granted))
    models = tuple(
        replace(
            model,
            abilities=model.abilities + (() if model.is_apart else grants),
            cost=None if unit.points is None else unit.points / unit.starting_strength,
            grants=own,
        )
        if grants or unit.points is not None
        else model
        for unit, own in zip(squad, granted, strict=True)
        for model in unit.models
    )
    if len(squad) == 1:
        return replace(squad[0], models=models)
    bodyguard = next((unit for unit in squad if not _is_a_leader(unit)), squad[0])
    leaders = (unit for unit in squad if unit.models and not unit.models[0].is_apart)
    return Unit(
        " + ".join(unit.name for unit in squad),
        models,
        Force("", tuple(unit for unit in squad if unit.models)).points,
        ground=squad[0].ground,
        short_name=bodyguard.name,
        options=tuple(option for unit in squad for option in unit.options),
        army_rules=tuple(dict.fromkeys(rule for unit in squad for rule in unit.army_rules)),
        faction=bodyguard.faction or next((unit.faction for unit in squad if unit.faction), ""),
        is_led=is_led and any(_is_a_leader(u) or "character" in u.keywords for u in leaders),
        fallen=tuple(model for unit in squad for model in unit.fallen),
        situation=_as_one(unit.situation for unit in squad),
        datasheet=bodyguard.datasheet,
        enhancement=next((unit.enhancement for unit in squad if unit.enhancement), ""),
        detachments=tuple(dict.fromkeys(name for unit in squad for name in unit.detachments)),
        switched_on=tuple(dict.fromkeys(name for unit in squad for name in unit.switched_on)),
        caveats=tuple(dict.fromkeys(each for unit in squad for each in unit.caveats)),
        data=oldest(unit.data for unit in squad),
    )


def _role(leader: Unit, bodyguard: Unit) -> str | None:
    if any(each.includes(bodyguard) for each in leader.can_lead):
        return _LEADER
    return _SUPPORT if any(each.includes(bodyguard) for each in leader.can_support) else None


def _can_share(one: Unit, other: Unit, bodyguard: Unit) -> bool:
    fewest = bodyguard.two_leaders_from
    if fewest and bodyguard.starting_strength >= fewest and _role(one, bodyguard) == _LEADER:
        return True
    return any(each.includes(b) for a, b in ((one, other), (other, one)) for each in a.beside)


def _is_a_leader(unit: Unit) -> bool:
    return bool(unit.leads) or can_attach(unit) or unit.is_character


def _is_for_the_unit(rule: Rule) -> bool:
    return all(effect.scope is not Scope.BEARER for effect in rule.effects)


def _granted_by(leader: Unit) -> tuple[Effect, ...]:
    """Marks them as the leader's gift, since its own abilities do not lapse."""
    return tuple(
        replace(grant, scope=Scope.LEADING, source=Source(f"granted by {leader.name}"))
        for grant in leader.grants
    )


def _as_one(situations: Iterable[OwnSituation]) -> OwnSituation:
    """What is said of any part of an attached unit holds for all of it."""
    whole = AS_ITS_SIDE
    for each in situations:
        whole = whole.overlaid(each)
    return whole
