"""An army as a profile file that is pleasant to edit, and that reads back as the same units."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import Any

import yaml

from mathhammer.data_version import CREDIT
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Scope
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import NO_SAVE, Bodyguard, Choice, Model, Option, Profile, Unit, Weapon
from mathhammer.model.vocabulary.modern import UNMODELLED
from mathhammer.reading.naming import clean, one_line
from mathhammer.reading.profiles.army import Army
from mathhammer.reading.profiles.named_rules import rule_as_data
from mathhammer.results.caveats import caveats_in_words

Fields = dict[str, Any]

_UNWRAPPED = 10**6  # columns: a phrase that is broken over two lines is hard to edit


class OneLine(dict[str, Any]):
    """A mapping that is written in braces."""


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> Any:
        if isinstance(data, dict):
            return self.represent_mapping(self.DEFAULT_MAPPING_TAG, data, type(data) is OneLine)
        if isinstance(data, float) and data.is_integer():
            return super().represent_data(int(data))
        return super().represent_data(data)


def dumped(data: Fields, dumper: type[Dumper]) -> str:
    style: Fields = {"default_flow_style": None, "sort_keys": False, "allow_unicode": True}
    return str(yaml.dump(data, None, dumper, width=_UNWRAPPED, **style))


def to_yaml(army: Army) -> str:
    comments = (
        clean(army.name, "Army"),
        CREDIT if army.data else "",
        *caveats_in_words(each for unit in army.units for each in unit.caveats),
        *(f"Not matched: {w}" for w in army.warnings),
    )
    sections = profile_data(army.units, army.weapons, army.rules)
    return file_text(
        army.edition, comments, source=one_line(army.source), battle_size=army.limit, **sections
    )


def profile_data(
    units: Iterable[Unit] = (), weapons: Iterable[Weapon] = (), rules: Sequence[Rule] = ()
) -> Fields:
    """The sections of a profile file. `rules` are those of the whole army."""
    return filled(
        units={unit.name: _unit(unit, rules) for unit in units},
        weapons={weapon.name: _weapon(weapon) for weapon in weapons},
        rules=rules_data(rules, Scope.UNIT),
    )


def file_text(edition: Edition, comments: Iterable[str], **sections: Any) -> str:
    text = dumped(filled(format=1, edition=str(edition), **sections), Dumper)
    return "".join(f"# {one_line(comment)}\n" for comment in comments if comment) + text


def _weapon(weapon: Weapon) -> Fields:
    first = weapon.profiles[0]
    return (
        {"modes": {p.mode: _profile(p) for p in weapon.profiles}} if first.mode else _profile(first)
    )


def _profile(profile: Profile) -> Fields:
    fields = filled(
        range="melee" if profile.melee else profile.range,
        A=_number(profile.attacks),
        **{"WS" if profile.melee else "BS": _roll(profile.skill)},
        S=_number(profile.strength),
        AP=profile.ap,
        D=_number(profile.damage),
        abilities=[a.text for a in profile.abilities if a.kind is not UNMODELLED],
        rules={a.text: [] for a in profile.abilities if a.kind is UNMODELLED},
    )
    return fields if "rules" in fields else OneLine(fields)


def _unit(unit: Unit, army_rules: Sequence[Rule]) -> Fields:
    """What all its models share is written once."""
    models = unit.kinds
    keywords = frozenset.intersection(*(model.keywords for model in models))
    abreast = zip(*(model.rules for model in models), strict=False)
    rules = [each[0] for each in takewhile(lambda each: len(set(each)) == 1, abreast)]
    body = {n: v for n, v in _body(models[0]).items() if all(_body(m).get(n) == v for m in models)}
    implied = unit.name if unit.faction else ""
    fields = (
        filled(
            faction=unit.faction or None,
            datasheet=None if unit.datasheet == implied else unit.datasheet or None,
            played_as=unit.played_as or None,
            points=unit.points,
            leads=unit.leads,
            keywords=sorted(keywords),
        )
        | body
    )
    if [model.name for model in models] == [unit.name]:
        fields |= filled(models=unit.size if unit.size > 1 else None) | _equipment(models[0])
    else:
        fields["models"] = [
            filled(name=model.name, count=None if model.count == 1 else model.count)
            | {name: value for name, value in _body(model).items() if name not in body}
            | filled(keywords=sorted(model.keywords - keywords))
            | _equipment(model)
            | filled(rules=rules_data(model.rules[len(rules) :], Scope.BEARER))
            for model in models
        ]
    return fields | filled(
        rules=rules_data(rules, Scope.BEARER if "character" in keywords else Scope.UNIT),
        without=[rule.name for rule in army_rules if rule not in unit.army_rules],
        sizes=[
            OneLine(filled(models=[m.count for m in s.models], points=s.points)) for s in unit.sizes
        ],
        options=[_option(option) for option in unit.options],
        can_lead=bodyguards_data(unit.can_lead),
        can_support=bodyguards_data(unit.can_support),
        beside=bodyguards_data(unit.beside),
        two_leaders_from=unit.two_leaders_from,
        enhancement=unit.enhancement or None,
        detachments=list(unit.detachments),
        not_matched=list(unit.not_matched),
    )


def bodyguards_data(bodyguards: Iterable[Bodyguard]) -> list[Any]:
    return [each.datasheet or OneLine(keywords=sorted(each.keywords)) for each in bodyguards]


def _body(model: Model) -> Fields:
    return filled(
        toughness=model.toughness,
        save=_roll(model.save) if model.save != NO_SAVE else None,
        wounds=model.wounds,
        leadership=_roll(model.leadership),
    )


def _equipment(model: Model) -> Fields:
    return filled(abilities=[a.text for a in model.abilities], weapons=counted(model.weapons))


def _option(option: Option) -> Fields:
    return filled(
        model=list(option.takers) if option.takers != option.squad else None,
        replace=list(option.replaces),
        **{"with": list(map(_choice, option.choices)), "all": option.all_or_none or None},
        up_to=option.up_to,
        per=option.per,
        limits=[OneLine(filled(of=sorted(x.of), up_to=x.up_to, per=x.per)) for x in option.limits],
    )


def _choice(choice: Choice) -> Fields | list[str]:
    weapons, rules = counted(choice.weapons), rules_data(choice.wargear, Scope.BEARER)
    fields = filled(weapons=weapons, rules=rules, points=choice.points or None)
    return weapons if fields.keys() == {"weapons"} else OneLine(fields)


def rules_data(rules: Sequence[Rule], scope: Scope) -> Mapping[str, Any]:
    return {rule.name: rule_as_data(rule, scope) for rule in rules}


def counted(weapons: Iterable[Weapon]) -> list[str]:
    return [f"{w.count}x {w.name}" if w.count > 1 else w.name for w in weapons]


def _number(figure: object) -> int | str:
    return int(str(figure)) if str(figure).isdigit() else str(figure)


def _roll(needed: int | None) -> str | None:
    return None if needed is None else f"{needed}+"


def filled(**fields: Any) -> Fields:
    """Leaves out the fields that are empty."""
    return {name: value for name, value in fields.items() if value not in (None, [], {})}
