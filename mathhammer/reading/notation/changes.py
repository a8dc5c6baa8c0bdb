"""What a bracket changes about a side: "[6 models left]", "[T6, 5++]" and "[at 9, stationary]"."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError, located, quoted
from mathhammer.model.editions import Edition
from mathhammer.model.effects import VOCABULARY, Effect, EffectKind, Role
from mathhammer.model.units import NO_SAVE, Model, OwnSituation, Profile, Unit
from mathhammer.model.vocabulary import modern as words
from mathhammer.reading.notation import quantities, statlines
from mathhammer.reading.notation.effects import (
    defence_meant,
    phrases,
    read_ability,
    read_bracket,
    with_figure,
)
from mathhammer.reading.notation.fields import MODEL_FIELDS, WEAPON_FIELDS, minimum_range
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.text import key

_LEFT = re.compile(
    r"(?P<count>-?\d+|no) ?(?:(?P<models>models?)|wounds?|w|hull points?|hp) (?:left|remaining)"
)
_IN_COVER = re.compile(r"(\d+) (?:models? )?in cover")
_COVER = re.compile(r"(?:no |not |\d+ (?:models? )?)?(?:in |benefit of )?cover")
_DEAD = ("dead", "destroyed")
_AT = re.compile(r"at (\d.*)")
_IN_REACH = re.compile(r"(\d+) (?:models? )?in (?:reach|range)")
_RULE = re.compile(r"rule:? (.+)", re.IGNORECASE)
_STANCES: Mapping[str, Mapping[str, bool]] = {
    **{word: {word: True} for word in ("stationary", "moved", "advanced", "charged", "engaged")},
    **{word: {"half_range": True} for word in ("half range", "at half range")},
    **{word: {"cover": False} for word in ("no cover", "not in cover")},
    "embarked": {"embarked": True},
}
_OF_AN_ATTACKER = ("stationary", "moved", "advanced", "charged", "models_in_reach")
_CONTRADICTIONS = (("range", "half_range"), ("stationary", "moved"), ("stationary", "advanced"))
_SAVES = {"invulnerable": words.INVULNERABLE, "feel_no_pain": words.FEEL_NO_PAIN}
_OF_THE_BEARER = ("strength", "attacks", "ballistic_skill", "weapon_skill")  # before 10e


class Changes(Struct):
    """What one pair of brackets says."""

    edition: Edition
    others: list[str] = field(default_factory=list)  # the phrases that are abilities or keywords
    figures: dict[str, str] = field(default_factory=dict)  # as written, by heading
    counts: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    situation: dict[str, Any] = field(default_factory=dict)  # the fields of an OwnSituation
    rules: list[str] = field(default_factory=list)  # that are switched on
    in_vain: list[str] = field(default_factory=list)  # see Unit.in_vain
    is_dead: bool = False

    @property
    def is_empty(self) -> bool:
        said = self.figures or self.counts or self.situation or self.rules or self.in_vain
        return not (said or self.is_dead)

    def applied_to(self, units: Sequence[Unit]) -> list[Unit]:
        """`units` are an entry and the leaders that come with it. Figures are for the entry."""
        if self.is_empty:
            return list(units)
        if self.is_dead:
            return [replace(unit, models=(), fallen=unit.fallen + unit.models) for unit in units]
        entry, *leaders = units
        entry = replace(
            entry,
            situation=entry.situation.overlaid(OwnSituation(**self.situation)),
            switched_on=(*entry.switched_on, *self.rules),
            in_vain=(*entry.in_vain, *self.in_vain),
        )
        if self.figures:
            entry = self._with_figures(entry)
        standing = _as_it_stands([entry, *leaders], self.counts, self.edition)
        if (count := self.counts.get("in cover")) is not None:
            return _partly_in_cover(standing, count)
        return standing

    def _with_figures(self, unit: Unit) -> Unit:
        context = Context(self.edition, notes=self.notes)
        has_body = all(model.has_body for model in unit.models)
        weapon, body = {}, {}
        for heading, text in self.figures.items():
            of_model, of_weapon = MODEL_FIELDS.get(heading), WEAPON_FIELDS.get(heading)
            bearers = has_body and self.edition.models_have_skill
            if (
                of_model
                and has_body
                and (not of_weapon or (bearers and of_model.name in _OF_THE_BEARER))
            ):
                body[of_model.name] = of_model.read(text, context)
            elif of_weapon and any(model.weapons for model in unit.models):
                weapon[of_weapon.name] = of_weapon.read(text, context)
            elif heading != "points":
                raise InputError(f"{unit.name} has no {heading.upper()} to replace.")
        points = (
            quantities.points(self.figures["points"]) if "points" in self.figures else unit.points
        )
        models = tuple(_model_with(model, body, weapon) for model in unit.models)
        return replace(unit, models=models, points=points)


def read_changes(bracket: str, edition: Edition, *, defends: bool) -> Changes:
    """A side that only `defends` is taken to mean its penalties for the attacker."""
    changes = Changes(edition)
    for phrase in phrases(bracket):
        if left := _LEFT.fullmatch(phrase.lower()):
            found: Mapping[str, Any] = {
                "models" if left["models"] else "wounds": _left(phrase, left["count"])
            }
            known: dict[str, Any] = changes.counts
        elif covered := _IN_COVER.fullmatch(phrase.lower()):
            found, known = {"in cover": _left(phrase, covered[1])}, changes.counts
        elif found := _situation_in(phrase.lower(), edition):
            known = changes.situation
        elif named := _RULE.fullmatch(phrase):
            changes.rules.append(named[1])
            continue
        elif phrase.lower() in _DEAD:
            changes.is_dead = True
            continue
        elif found := statlines.figures_in(phrase, Context(edition, notes=changes.notes)):
            known = changes.figures
        else:
            changes.others.append(defence_meant(phrase, edition) if defends else phrase)
            continue
        if not known.keys().isdisjoint(found):
            raise InputError(f"{quoted(phrase)} gives a figure for the second time. Remove one.")
        known.update(found)
    for pair in _CONTRADICTIONS:
        if changes.situation.keys() >= set(pair):
            first, second = (name.replace("_", " ") for name in pair)
            raise InputError(f"in {quoted(bracket)}, {first} and {second} contradict each other.")
    if "cover" in changes.situation and any(map(_is_cover, changes.others)):
        raise InputError(f"in {quoted(bracket)}, cover and no cover contradict each other.")
    return changes


def overlaid(old: str, new: str, edition: Edition) -> str:
    """Joins two brackets, of which the `new` wins."""
    return ", ".join((*not_overruled(old, new, edition), *phrases(new)))


def not_overruled(old: str, new: str, edition: Edition) -> list[str]:
    """Returns the phrases of the `old` bracket that the `new` neither repeats nor overrules."""

    def stands_beside(earlier: str, later: str) -> bool:
        first, second = (read_changes(each, edition, defends=False) for each in (earlier, later))
        if key(earlier) == key(later) or (_is_cover(earlier) and _is_cover(later)):
            return False
        said = OwnSituation(**first.situation).overlaid(OwnSituation(**second.situation))
        is_kept = all(getattr(said, name) == value for name, value in first.situation.items())
        return is_kept and first.figures.keys().isdisjoint(second.figures)

    return [each for each in phrases(old) if all(stands_beside(each, n) for n in phrases(new))]


def can_act(phrase: str, role: Role, edition: Edition) -> bool:
    """Says whether a phrase can matter to a side in that role. "-1 to hit" is for an attacker."""
    if role is not Role.TARGET:  # a defence may still serve, against Hazardous
        return role is Role.EITHER or not _is_cover(phrase)
    changes = read_changes(phrase, edition, defends=False)
    abilities, _ = read_bracket(", ".join(changes.others), "")
    return changes.situation.keys().isdisjoint(_OF_AN_ATTACKER) and not (
        abilities and all(each.kind.role is Role.ATTACKER for each in abilities)
    )


def distance_in(bracket: str, edition: Edition) -> str:
    """Returns the phrase that gives a distance, if the bracket has one."""
    said = ((each, _situation_in(each.lower(), edition)) for each in phrases(bracket))
    return next((each for each, own in said if own.keys() & {"range", "half_range"}), "")


def is_about_losses(phrase: str) -> bool:
    return bool(_LEFT.fullmatch(phrase.lower())) or phrase.lower() in _DEAD


def is_of_the_whole_unit(phrase: str, edition: Edition) -> bool:
    """Says whether a phrase that follows a leader's name holds for the unit that it leads."""
    return bool(
        _is_cover(phrase) or _RULE.fullmatch(phrase) or _situation_in(phrase.lower(), edition)
    )


def _is_cover(phrase: str) -> bool:
    return bool(_COVER.fullmatch(phrase.lower()))


def _situation_in(phrase: str, edition: Edition) -> Mapping[str, Any]:
    if stance := _STANCES.get(phrase.replace("-", " ")):
        is_an_ability = phrase in VOCABULARY and edition in VOCABULARY[phrase].meanings
        return {} if is_an_ability else stance
    with located(quoted(phrase)):
        if distance := _AT.fullmatch(phrase):
            return {"range": quantities.inches(distance[1])}
        if reaching := _IN_REACH.fullmatch(phrase):
            return {"models_in_reach": quantities.whole(reaching[1], 1, limits.ATTACKS)}
    return {}


def _left(phrase: str, count: str) -> int:
    if count == "no" or count.startswith("-") or not count.strip("0"):
        raise InputError(f"{quoted(phrase)} leaves nothing to ask about. It must be 1 or more.")
    with located(quoted(phrase)):
        return quantities.whole(count, 1, limits.ATTACKS)


def _model_with(model: Model, body: Mapping[str, Any], weapon: Mapping[str, Any]) -> Model:
    for name, kind in _SAVES.items():
        if name in body:
            model = _with_save(model, kind, body[name])
    figures = {n: v for n, v in body.items() if n not in (*_SAVES, "move", "objective_control")}
    if "save" in figures:
        figures["save"] = figures["save"] or NO_SAVE
    if blank := next((name for name, value in figures.items() if value is None), None):
        raise InputError(f"{model.name} cannot do without its {blank.replace('_', ' ')}.")
    weapons = tuple(
        replace(each, profiles=tuple(_profile_with(profile, weapon) for profile in each.profiles))
        for each in model.weapons
    )
    return replace(model, weapons=weapons, **figures)


def _with_save(model: Model, kind: EffectKind, roll: int | None) -> Model:
    """Replaces the model's unconditional save of this kind, even if a rule gave it."""

    def others(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(e for e in effects if e.kind is not kind or e.conditions)

    rules = (
        replace(r, effects=others(r.effects))
        for r in model.rules
        if others(r.effects) or not r.effects
    )
    given = (with_figure(kind, roll, ""),) if roll else ()
    return replace(model, abilities=given + others(model.abilities), rules=tuple(rules))


def _profile_with(profile: Profile, values: Mapping[str, Any]) -> Profile:
    figures = {n: values[n] for n in ("attacks", "strength", "damage", "accuracy") if values.get(n)}
    if "ap" in values:
        figures["ap"] = values["ap"] or 0
    if skill := values.get("weapon_skill" if profile.melee else "skill"):
        figures["skill"] = skill
    if (reach := values.get("range")) and not profile.melee:
        figures |= {"range": reach.long, "short_range": reach.short}
        figures["abilities"] = (*profile.abilities, *minimum_range(reach, profile.weapon))
    if isinstance(figures.get("strength"), str):
        raise InputError('in brackets, write "S10, destroyer" for Strength D.')
    return replace(profile, **figures)


def _partly_in_cover(units: list[Unit], count: int) -> list[Unit]:
    """Puts `count` models in cover. They come first, as their player would have them hit first."""
    if count > (size := sum(unit.size for unit in units)):
        raise InputError(f"{units[0].name} has {size} models, so {count} cannot be in cover.")
    cover = read_ability("in cover", "")
    for at, unit in enumerate(units):
        models = []
        for model in unit.models:
            covered = min(count, model.count)
            count -= covered
            hurt = None if covered else model.wounds_left
            models += [replace(model, count=covered, abilities=(*model.abilities, cover))]
            models += [replace(model, count=model.count - covered, wounds_left=hurt)]
        units[at] = replace(unit, models=tuple(model for model in models if model.count))
    return units


def falls_last(model: Model, edition: Edition) -> bool:
    return model.is_character and not edition.models_have_skill


def _as_it_stands(units: list[Unit], counts: Mapping[str, int], edition: Edition) -> list[Unit]:
    """Models fall in the order written. In 10e and 11e, characters fall last."""
    size = sum(unit.size for unit in units)
    if (gone := size - counts.get("models", size)) < 0:
        raise InputError(
            f"{units[0].name} has {size} model{'s' * (size > 1)}, so it cannot have "
            f"{counts['models']} left."
        )
    order = [(u, at, model) for u, unit in enumerate(units) for at, model in enumerate(unit.models)]
    order.sort(key=lambda entry: falls_last(entry[2], edition))
    standing, hurt = [dict[int, Model]() for _ in units], counts.get("wounds")
    for u, at, model in order:
        lost = min(gone, model.count)
        gone -= lost
        if lost:
            units[u] = replace(units[u], fallen=(*units[u].fallen, replace(model, count=lost)))
        if lost < model.count:
            if hurt and not (model.toughness or model.hull_points):
                raise InputError(f"{model.name} has no Wounds, so it cannot have {hurt} left.")
            left = hurt or (None if lost else model.wounds_left)  # a hurt model falls first
            standing[u][at] = replace(model, count=model.count - lost, wounds_left=left)
            hurt = None
    return [
        replace(unit, models=tuple(own[at] for at in sorted(own)))
        for unit, own in zip(units, standing, strict=True)
    ]
