"""Units and questions described as plain text, figure by figure, so that two can be compared.

Baselines store these descriptions. A figure that is renamed or respelled here would look, to a
stored baseline, like an input that changed.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import asdict, replace

from mathhammer.model.armies import Codex
from mathhammer.model.editions import Edition, Family
from mathhammer.model.effects import Effect, Scope
from mathhammer.model.ground import Ground
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.scenario import FightOptions, Scenario
from mathhammer.model.units import NO_SAVE, Bodyguard, Force, Model, Option, Profile, Unit, Weapon
from mathhammer.model.vocabulary.modern import FEEL_NO_PAIN, INVULNERABLE
from mathhammer.results.inputs import InputChange

Figures = Mapping[str, str]  # as in {"toughness": "7"}
Description = Mapping[str, Figures]  # by subject: a unit, a kind of model, a weapon


_OF = " / "  # between a unit and one of its kinds of model


def differences(before: Description, after: Description) -> list[InputChange]:
    """What befell every model of a unit is said once, of the unit."""
    changes = dict.fromkeys(_differences(before, after))

    def widest(change: InputChange) -> InputChange:
        unit = change.subject.split(_OF)[0]
        kinds = [subject for subject in {**before, **after} if subject.startswith(unit + _OF)]
        if not change.figure:
            return next((c for c in changes if (c.subject, c.figure) == (unit, "")), change)
        is_shared = kinds and all(replace(change, subject=kind) in changes for kind in kinds)
        return replace(change, subject=unit) if is_shared else change

    return list(dict.fromkeys(map(widest, changes)))


def _differences(before: Description, after: Description) -> Iterator[InputChange]:
    for subject in {**after, **before}:
        old, new = before.get(subject), after.get(subject)
        if old is None or new is None:
            yield InputChange(subject, "", _in_one_line(old), _in_one_line(new))
            continue
        for figure in {**new, **old}:
            if old.get(figure) != new.get(figure):
                yield InputChange(subject, figure, old.get(figure), new.get(figure))


def describe_question(scenario: Scenario, bout: FightOptions | None) -> dict[str, Description]:
    """All that an answer depends on, but for the calculator itself and its dice."""
    situation = scenario.situation
    given = {name: value for name, value in asdict(situation).items() if name != "ground"}
    options = {
        "edition": scenario.edition,
        **given,
        **_ground(situation.ground),
        "with": _listed(scenario.buffs),
        "target_with": _listed(scenario.target_buffs),
        "weapon": scenario.attacker.weapons_named and "as named",
        "metric": scenario.metric,
        **({"fight": True, "rounds": bout.rounds, "charge": bout.charge} if bout else {}),
        **{name: True for name in ("challenge", "ram") if bout and getattr(bout, name)},
    }
    return {
        "attacker": _side(scenario.attacker, "Attacker", scenario.edition),
        "target": _side(scenario.target, "Target", scenario.edition),
        "options": {"Options": _filled(options)},
    }


def describe_army(
    units: Sequence[Unit], weapons: Iterable[Weapon], edition: Edition
) -> Description:
    """With every rule as it is written, whether or not a question would switch it on."""
    described: dict[str, Figures] = {}
    for unit in units:
        rules = [_rules(model.rules) for model in unit.models]
        sizes = {size.number: size.points for size in unit.sizes}
        extras = {
            **{f"points for {n} models": cost for n, cost in sizes.items() if n != unit.size},
            "options": "; ".join(map(_option, unit.options)),
        }
        _add_unit(described, unit.name, unit, rules, extras, edition)
    for weapon in (*weapons, *(weapon for unit in units for weapon in unit.every_weapon)):
        _add_weapon(described, weapon.name, weapon, edition)
    own = {rule.name for unit in units for model in unit.models for rule in model.rules}
    shared = (rule for unit in units for rule in unit.army_rules if rule.name not in own)
    return described | {"Army": _rules(shared)}


def describe_codex(codex: Codex, edition: Edition) -> dict[str, Description]:
    """Describes apart the faction, and each of its datasheets and detachments."""
    name = codex.faction.name
    described: dict[str, Description] = {name: {name: _rules(codex.faction.rules)}}
    for sheet in codex.datasheets:
        unit = sheet.unit
        brought = (weapon for gear in sheet.wargear for weapon in gear.weapons)
        own = dict(describe_army([unit], (*sheet.weapons, *brought), edition))
        joins = {"leads": unit.can_lead, "supports": unit.can_support, "beside": unit.beside}
        extras: dict[str, object] = {verb: _bodyguards(each) for verb, each in joins.items()}
        extras |= {"two leaders from": unit.two_leaders_from, "played as": unit.played_as}
        extras["army rules that it lacks"] = _listed(sheet.without)
        dearer = sheet.surcharges
        extras[f"surcharge from copy {dearer.from_copy}"] = str(dearer.later or "")
        extras["surcharge as an ally"] = ", ".join(map(str, dearer.as_ally))
        carried = {rule.name for model in unit.models for rule in model.rules}
        gear = _rules(rule for rule in sheet.rules if rule.name not in carried)
        described[sheet.name] = own | {unit.name: {**own[unit.name], **_filled(extras), **gear}}
    for each in codex.detachments:
        rules = (*each.rules, *each.stratagems, *(r for e in each.enhancements for r in e.rules))
        figures: dict[str, object] = {"detachment points": each.points, "tags": _listed(each.tags)}
        for offer in each.enhancements:
            figures |= {
                f"cost of {offer.name}": offer.points,
                f"bearers of {offer.name}": " and ".join(map(str, offer.users)),
                f"copies of {offer.name}": offer.up_to if offer.up_to > 1 else None,
                f"attachments of {offer.name}": _bodyguards(offer.can_lead),
            }
        title = f"{each.name} (detachment)"
        effects = _rules(replace(rule, detachment="") for rule in rules)
        described[title] = {title: {**_filled(figures | {"chapter": each.chapter}), **effects}}
    return described


def _bodyguards(bodyguards: Iterable[Bodyguard]) -> str:
    return _listed(each.datasheet or " ".join(sorted(each.keywords)) for each in bodyguards)


def _side(force: Force, role: str, edition: Edition) -> Description:
    """A stat line has no name but its figures, so it goes by its role."""
    described: dict[str, Figures] = {}
    names = []
    for unit in force.units:
        is_named = any(model.is_named for model in unit.models)
        names.append(unit.name if is_named else role)
        active = {f"rule {r.rule.full_name}": _scoped(r.active) for r in force.rules if r.active}
        _add_unit(described, names[-1], unit, [{}] * len(unit.models), active, edition)
        for model in unit.models:
            for weapon in model.weapons:
                name = weapon.name if model.is_named else f"{role}'s weapon"
                _add_weapon(described, name, weapon, edition)
    if names[1:]:
        _add(described, role, {"order": ", ".join(names)})
    return described


def _add_unit(
    described: dict[str, Figures],
    name: str,
    unit: Unit,
    rules: Sequence[Figures],
    extras: Mapping[str, object],
    edition: Edition,
) -> None:
    """Each model has all its figures, so that a change to one never seems to move another's."""
    labels = [m.name if m.is_named else f"model {n}" for n, m in enumerate(unit.models, 1)]
    models = [{**_model(m, edition), **own} for m, own in zip(unit.models, rules, strict=True)]
    whole = {
        "points": unit.points,
        "models": unit.size,
        "models lost": sum(model.count for model in unit.fallen) or None,
        "leads": unit.leads,
        "grants": _listed(unit.grants),
        **_ground(unit.ground),
        **extras,
    }
    if len(models) == 1:
        _add(described, name, _filled(whole) | models[0])
        return
    kinds = (f"{model.count}x {label}" for model, label in zip(unit.models, labels, strict=True))
    _add(described, name, _filled(whole | {"models": ", ".join(kinds)}))
    for label, figures in zip(labels, models, strict=True):
        _add(described, name + _OF + label, figures)


def _add_weapon(described: dict[str, Figures], name: str, weapon: Weapon, edition: Edition) -> None:
    for profile in weapon.profiles:
        subject = f"{name} ({profile.mode})" if profile.mode else name
        figures = _profile(profile, edition)
        if "models" in described.get(subject, ()):  # a unit has this name
            subject += " (weapon)"
        if described.get(subject) != figures:
            _add(described, subject, figures)


def _add(described: dict[str, Figures], subject: str, figures: Figures) -> None:
    """Namesakes are numbered."""
    numbered = (subject + f" #{n}" * (n > 1) for n in range(1, len(described) + 2))
    described[next(name for name in numbered if name not in described)] = figures


def _model(model: Model, edition: Edition) -> Figures:
    abilities = _written(model.abilities)
    saves = [a for a in abilities if a.kind in (INVULNERABLE, FEEL_NO_PAIN) and not a.conditions]

    def best(kind: object) -> str | None:
        return min((f"{a.number}+" for a in saves if a.kind is kind), default=None)

    carried = (
        w.name if model.is_named else "its own" for w in model.weapons for _ in range(w.count)
    )
    return _filled(
        {
            "toughness": model.toughness,
            "save": f"{model.save}+" if model.save < NO_SAVE else None,
            "invulnerable": best(INVULNERABLE),
            "feel no pain": best(FEEL_NO_PAIN),
            "wounds": model.wounds if model.has_body else None,
            "wounds left": model.wounds_left,
            "leadership": model.leadership,
            "ballistic skill": _skill(model.ballistic_skill, edition),
            "weapon skill": _skill(model.weapon_skill, edition),
            "strength": model.strength,
            "attacks": model.attacks,
            "initiative": model.initiative,
            "armour": model.armour and "/".join(map(str, model.armour)),
            "hull points": model.hull_points,
            "keywords": _listed(model.keywords),
            "abilities": _listed(a for a in abilities if a not in saves),
            "weapons": ", ".join(f"{n}x " * (n > 1) + w for w, n in Counter(carried).items()),
        }
    )


def _profile(profile: Profile, edition: Edition) -> Figures:
    return _filled(
        {
            "range": "melee" if profile.melee else profile.range,
            "short range": profile.short_range,
            "accuracy": any(profile.accuracy) and "/".join(f"{n:+}" for n in profile.accuracy),
            "attacks": profile.attacks,
            "skill": _skill(profile.skill, edition),
            "strength": profile.strength,
            "AP": profile.ap,
            "damage": profile.damage,
            "abilities": _listed(_written(profile.abilities)),
        }
    )


def _rules(rules: Iterable[Rule]) -> Figures:
    described = {}
    for rule in rules:
        details = (
            _scoped(rule.effects) or "not read",
            f"for {' and '.join(map(str, rule.users))}" * bool(rule.users),
            f"{rule.cp}CP" * (rule.cp is not None),
        )
        kind = "stratagem" if rule.origin is Origin.STRATAGEM else "rule"
        described[f"{kind} {rule.full_name}"] = "; ".join(filter(None, details))
    return described


def _option(option: Option) -> str:
    choices = (
        " and ".join([*(w.name for w in choice.weapons), *(r.name for r in choice.wargear)])
        + f" ({choice.points:+g} pts)" * bool(choice.points)
        for choice in option.choices
    )
    words = (
        " or ".join(choices),
        f"for {' and '.join(option.replaces)}" * bool(option.replaces),
        f"up to {option.up_to}" * bool(option.up_to),
        f"per {option.per} models" * bool(option.per),
    )
    return " ".join(filter(None, words))


def _ground(ground: Ground) -> dict[str, object]:
    return {name: getattr(ground, name) for name in ground.given()}


def _skill(skill: int | None, edition: Edition) -> str | None:
    return None if skill is None else f"{skill}{'+' * (edition.family is Family.MODERN)}"


def _written(effects: Iterable[Effect]) -> list[Effect]:
    """Without those that a named rule gave out, which are described with that rule."""
    return [effect for effect in effects if not effect.source.rule]


def _scoped(effects: Iterable[Effect]) -> str:
    return _listed(f"{e}" + f" ({e.scope})" * (e.scope is not Scope.UNIT) for e in effects)


def _listed(items: Iterable[object]) -> str:
    return ", ".join(sorted(map(str, items)))


def _filled(figures: Mapping[str, object]) -> dict[str, str]:
    given = ((name, v) for name, v in figures.items() if v is not False and v not in (None, ""))
    return {name: _text(value) for name, value in given}


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10g}"
    return "yes" if value is True else str(value)


def _in_one_line(figures: Figures | None) -> str | None:
    return None if figures is None else "; ".join(f"{name} {v}" for name, v in figures.items())
