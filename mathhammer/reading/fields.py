"""The figures of weapons and models. Stat lines, YAML and the schema all go by these tables."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from mathhammer import limits
from mathhammer.errors import InputError, located
from mathhammer.model import vocabulary as words
from mathhammer.model.abilities import Ability
from mathhammer.model.dice import ONE
from mathhammer.model.units import NO_SAVE, Model, Profile, Strength, Weapon
from mathhammer.reading import figures
from mathhammer.reading.abilities import with_figure
from mathhammer.reading.figures import Context
from mathhammer.reading.text import key, plain

Values = Mapping[str, Any]  # by field name; None where a dash was written


class Field(NamedTuple):
    name: str
    headings: tuple[str, ...]  # its other spellings, the datasheet's first
    about: str
    parse: Callable[[str, Context], Any]

    def read(self, text: str, context: Context) -> Any:
        with located(self.name.replace("_", " ")):
            text = plain(text).strip("\"' ")
            return None if text.lower() in figures.BLANKS else self.parse(text, context)


def _by_heading(*fields: Field) -> dict[str, Field]:
    return {key(name): field for field in fields for name in (field.name, *field.headings)}


def _simply(parse: Callable[..., Any], *bounds: int) -> Callable[[str, Context], Any]:
    return lambda text, _: parse(text, *bounds)


_RANGE = Field("range", ("R", "rng"), 'Inches, or "melee"', _simply(figures.weapon_range))
_ATTACKS = Field("attacks", ("A", "shots"), "A number, or a roll: D6+1", _simply(figures.dice))
_BALLISTIC_SKILL = Field("ballistic_skill", ("BS",), "3+", figures.skill)
_WEAPON_SKILL = Field("weapon_skill", ("WS",), "3+; makes a weapon a melee weapon", figures.skill)

WEAPON_FIELDS = _by_heading(
    _RANGE,
    _ATTACKS,
    Field(
        "skill", ("BS", "BS/WS", "WS/BS", "ballistic_skill"), "The roll to hit: 3+", figures.skill
    ),
    _WEAPON_SKILL,
    Field("strength", ("S", "str"), "4 or 2D6; or user, +1, x2", _simply(figures.strength)),
    Field("ap", ("AP", "armour_penetration"), "Armour penetration: -1", figures.armour_penetration),
    Field(
        "damage",
        ("D", "dmg"),
        "A number, or a roll: D6+1",
        _simply(figures.small_dice, limits.WOUNDS),
    ),
)

MODEL_FIELDS = _by_heading(
    Field("toughness", ("T",), "Toughness", _simply(figures.whole, 1)),
    Field("save", ("Sv",), "The armour save: 3+", _simply(figures.armour_save)),
    Field("wounds", ("W",), "Wounds of one model", _simply(figures.whole, 1, limits.WOUNDS)),
    Field(
        "invulnerable",
        ("InSv", "inv", "invuln", "invulnerable_save"),
        "The invulnerable save: 4+",
        _simply(figures.roll_needed),
    ),
    Field("feel_no_pain", ("FNP",), "Feel No Pain: 5+", _simply(figures.roll_needed)),
    Field("leadership", ("Ld",), "Leadership", _simply(figures.roll_needed, 12)),
    _BALLISTIC_SKILL,
    _WEAPON_SKILL,
    _ATTACKS,
    Field("strength", ("S",), "For weapons that use the bearer's", _simply(figures.whole, 1)),
    Field("move", ("M", "movement"), "Not used", lambda text, _: text),
    Field("objective_control", ("OC",), "Not used", lambda text, _: text),
)


def build_profile(
    weapon: str, mode: str, values: Values, abilities: Iterable[Ability], context: Context
) -> Profile:
    reach, weapon_skill = values.get("range"), values.get("weapon_skill")
    if weapon_skill is not None and values.get("skill") is not None:
        raise InputError("a weapon has BS or WS, not both. Remove one.")
    if weapon_skill is not None and reach not in (None, figures.MELEE):
        raise InputError("WS makes this a melee weapon, but it has a range. Write BS.")
    return Profile(
        weapon=weapon,
        mode=mode,
        melee=reach == figures.MELEE or weapon_skill is not None,
        range=None if reach == figures.MELEE else reach,
        attacks=values.get("attacks"),
        skill=values.get("skill") if weapon_skill is None else weapon_skill,
        strength=values.get("strength") or Strength(),
        ap=values.get("ap") or 0,
        damage=values.get("damage") or ONE,
        abilities=tuple(dict.fromkeys(abilities)) if mode else tuple(abilities),
        notes=tuple(context.notes),
    )


def build_model(
    name: str,
    count: int,
    values: Values,
    keywords: Iterable[str],
    abilities: Iterable[Ability],
    weapons: Iterable[Weapon] = (),
) -> Model:
    saves = ((words.INVULNERABLE, "invulnerable"), (words.FEEL_NO_PAIN, "feel_no_pain"))
    written = [with_figure(rule, values[field], "") for rule, field in saves if values.get(field)]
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
        keywords=frozenset(keywords),
        abilities=(*written, *abilities),
        weapons=tuple(weapons),
    )


def missing_from(profile: Profile, bearer: Model | None) -> str | None:
    """A figure that neither the weapon nor its bearer gives, with its cure."""
    if not profile.strength.own and not (bearer and bearer.strength):
        return "has no Strength. Add a figure such as S4 (in YAML, strength: 4)."
    skill = bearer and (bearer.weapon_skill if profile.melee else bearer.ballistic_skill)
    abilities = (*profile.abilities, *(bearer.abilities if bearer else ()))
    if (
        profile.skill is None
        and skill is None
        and all(a.rule is not words.TORRENT for a in abilities)
    ):
        return "has no skill. Add BS3+ or WS3+ (in YAML, skill: 3+), or the ability torrent."
    return None
