"""The figures of weapons and models. Stat lines, YAML and the schema all go by these tables."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct

from mathhammer import limits
from mathhammer.errors import InputError, located
from mathhammer.model.dice import ONE, Dice
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, Source, Trait
from mathhammer.model.units import NO_SAVE, Model, Profile, Strength, Weapon
from mathhammer.model.vocabulary import modern as words
from mathhammer.model.vocabulary.classic import DESTROYER, MINIMUM_RANGE, TEMPLATE
from mathhammer.model.vocabulary.keywords import with_implied
from mathhammer.reading.notation import characteristics, quantities
from mathhammer.reading.notation.characteristics import Reach
from mathhammer.reading.notation.effects import with_figure
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.text import key, plain

Values = Mapping[str, Any]  # by field name; None where a dash was written


class Field(Struct, frozen=True, eq=False):
    name: str
    headings: tuple[str, ...]  # its other spellings, the datasheet's first
    about: str
    parse: Callable[[str, Context], Any]

    def read(self, text: str, context: Context) -> Any:
        value, notes = _read(self, text, context.edition, context.certain)
        context.notes += notes
        return value


@lru_cache(maxsize=4096)  # a file has the same few figures many times over
def _read(field: Field, text: str, edition: Edition, certain: bool) -> tuple[Any, list[str]]:
    context = Context(edition, [], certain)
    with located(field.name.replace("_", " ")):
        text = plain(text).strip("\"' ")
        is_blank = text.lower() in quantities.BLANKS
        return None if is_blank else field.parse(text, context), context.notes


def _by_heading(*fields: Field) -> dict[str, Field]:
    return {key(name): field for field in fields for name in (field.name, *field.headings)}


def _simply(parse: Callable[..., Any], *bounds: int) -> Callable[[str, Context], Any]:
    return lambda text, _: parse(text, *bounds)


_ATTACKS = Field("attacks", ("A", "shots"), "A number, or a roll: D6+1", _simply(quantities.dice))
_WEAPON_SKILL = Field("weapon_skill", ("WS",), "3+; before 9e, a rating", characteristics.skill)

WEAPON_FIELDS = _by_heading(
    Field("range", ("R", "rng"), 'Inches, "melee" or "template"', characteristics.weapon_range),
    _ATTACKS,
    Field(
        "skill",
        ("BS", "BS/WS", "WS/BS", "ballistic_skill"),
        "3+; before 9e, a rating",
        characteristics.skill,
    ),
    _WEAPON_SKILL,
    Field("accuracy", ("Acc",), "1992: to hit at short/long range", characteristics.accuracy),
    Field("strength", ("S", "str"), "4 or 2D6; or user, +1, x2", characteristics.weapon_strength),
    Field(
        "ap", ("AP", "armour_penetration"), "-1; in 7e, 1 to 6", characteristics.armour_penetration
    ),
    Field("damage", ("D", "dmg"), "A number, or a roll: D6+1", characteristics.damage),
)

MODEL_FIELDS = _by_heading(
    Field("toughness", ("T",), "Toughness", _simply(quantities.whole, 1)),
    Field("save", ("Sv",), "The armour save: 3+", _simply(quantities.armour_save)),
    Field("wounds", ("W",), "Wounds of one model", _simply(quantities.whole, 1, limits.WOUNDS)),
    Field(
        "invulnerable",
        ("InSv", "inv", "invuln", "invulnerable_save"),
        "The invulnerable save: 4+",
        _simply(quantities.roll_needed),
    ),
    Field("feel_no_pain", ("FNP",), "Feel No Pain: 5+", _simply(quantities.roll_needed)),
    Field("leadership", ("Ld",), "Leadership", characteristics.leadership),
    Field("ballistic_skill", ("BS",), "3+; before 9e, a rating", characteristics.skill),
    _WEAPON_SKILL,
    _ATTACKS,
    Field("strength", ("S",), "For weapons that use the bearer's", _simply(quantities.whole, 1)),
    Field("initiative", ("I",), "Before 9e", characteristics.initiative),
    Field("armour", ("AV", "armor"), "Before 9e: a vehicle's 13/11/10", characteristics.armour),
    Field("hull_points", ("HP",), "7e", characteristics.hull_points),
    Field("move", ("M", "movement"), "Not used", lambda text, _: text),
    Field("objective_control", ("OC",), "Not used", lambda text, _: text),
)
_IMPROVISED = Weapon("basic attack", (Profile("basic attack", melee=True, improvised=True),))


def build_profile(
    weapon: str, mode: str, values: Values, abilities: Iterable[Effect], context: Context
) -> Profile:
    reach: Reach = values.get("range") or Reach()
    weapon_skill, strength = values.get("weapon_skill"), values.get("strength") or Strength()
    if weapon_skill is not None and values.get("skill") is not None:
        raise InputError("a weapon has BS or WS, not both. Remove one.")
    if weapon_skill is not None and (reach.long or reach.template):
        raise InputError("WS makes this a melee weapon, but it has a range. Write BS.")
    abilities = _checked(dict.fromkeys(abilities) if mode else abilities, context.edition)
    if strength == characteristics.DESTROYER:
        strength = Strength(Dice.flat(10))
        abilities.insert(0, Effect(DESTROYER, DESTROYER.phrase, source=Source(weapon)))
    if reach.template and all(effect.kind is not TEMPLATE for effect in abilities):
        abilities.insert(0, Effect(TEMPLATE, TEMPLATE.phrase, source=Source(weapon)))
    abilities += minimum_range(reach, weapon)
    melee = reach.melee or weapon_skill is not None or _implies_melee(values, abilities, context)
    if melee and (reach.long or reach.template):
        raise InputError("a melee weapon has no range. Remove one or the other.")
    return Profile(
        weapon=weapon,
        mode=mode,
        melee=melee,
        range=reach.long,
        short_range=reach.short,
        accuracy=values.get("accuracy") or (0, 0),
        attacks=values.get("attacks"),
        skill=values.get("skill") if weapon_skill is None else weapon_skill,
        strength=strength,
        ap=values.get("ap") or 0,
        damage=values.get("damage") or ONE,
        abilities=tuple(effect for effect in abilities if effect.kind is not words.MELEE),
        notes=tuple(dict.fromkeys(context.notes)),
    )


def minimum_range(reach: Reach, weapon: str) -> list[Effect]:
    return [with_figure(MINIMUM_RANGE, reach.least, weapon)] if reach.least else []


def _implies_melee(values: Values, abilities: list[Effect], context: Context) -> bool:
    """The older books print a melee weapon with a dash for its range, and its bearer's Strength."""
    rules = {effect.kind for effect in abilities}
    if words.MELEE in rules:
        return True
    shoots = values.get("range") or values.get("skill") is not None or TEMPLATE in rules
    has_type = any(Trait.WEAPON_TYPE in kind.traits for kind in rules)
    if shoots or has_type or not context.edition.models_have_skill:
        return False
    strength = values.get("strength")
    return "range" in values or (isinstance(strength, Strength) and not strength.own)


def build_model(
    name: str,
    count: int,
    values: Values,
    keywords: Iterable[str],
    abilities: Iterable[Effect],
    weapons: Iterable[Weapon],
    edition: Edition,
) -> Model:
    keywords, weapons = {*keywords, *["vehicle"] * bool(values.get("armour"))}, tuple(weapons)
    has_rider = "chariot" in keywords and edition is Edition.SEVENTH
    if values.get("toughness") and values.get("armour") and not has_rider:
        raise InputError("a model has Toughness or armour values, not both. Remove one.")
    fights = values.get("weapon_skill") and values.get("strength") and edition.models_have_skill
    if fights and not any(strikes_anything(p) for weapon in weapons for p in weapon.profiles):
        weapons += (_IMPROVISED,)
    saves = ((words.INVULNERABLE, "invulnerable"), (words.FEEL_NO_PAIN, "feel_no_pain"))
    written = [with_figure(kind, values[field], "") for kind, field in saves if values.get(field)]
    return Model(
        name=name,
        count=count,
        toughness=values.get("toughness"),
        save=values.get("save") or NO_SAVE,
        wounds=values.get("wounds") or 1,
        leadership=values.get("leadership"),
        ballistic_skill=values.get("ballistic_skill"),
        weapon_skill=values.get("weapon_skill"),
        strength=values.get("strength"),
        attacks=values.get("attacks"),
        initiative=values.get("initiative"),
        armour=values.get("armour"),
        hull_points=values.get("hull_points"),
        keywords=with_implied(keywords),
        abilities=(*written, *_checked(abilities, edition)),
        weapons=weapons,
    )


def strikes_anything(profile: Profile) -> bool:
    """A grenade is of use against only some targets."""
    return profile.melee and all(a.kind is not words.GRENADE for a in profile.abilities)


def missing_from(profile: Profile, bearer: Model | None, edition: Edition) -> str | None:
    """A figure that neither the weapon nor its bearer gives, with its cure."""
    if bearer is None and edition.models_have_skill:
        return None
    abilities = (*profile.abilities, *(bearer.written_effects if bearer else ()))
    waived = {figure for a in abilities for figure in a.kind.without.get(edition, ())}
    if not (profile.strength.own or (bearer and bearer.strength) or "strength" in waived):
        return "has no Strength. Add a figure such as S4 (in YAML, strength: 4)."
    skill = bearer and (bearer.weapon_skill if profile.melee else bearer.ballistic_skill)
    if profile.skill is None and skill is None and "skill" not in waived:
        if edition.models_have_skill:
            return f"has no skill. Give it or its bearer a {'WS' if profile.melee else 'BS'}."
        return "has no skill. Add BS3+ or WS3+ (in YAML, skill: 3+), or the ability torrent."
    return None


def _checked(abilities: Iterable[Effect], edition: Edition) -> list[Effect]:
    abilities = list(abilities)
    for effect in abilities:
        if fault := effect.misspelt_for(edition):
            raise InputError(fault)
    return abilities
