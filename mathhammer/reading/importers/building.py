"""Builds a unit from figures as a roster or a datasheet prints them, and names what is unusable."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.model.effects import Effect, Source
from mathhammer.model.loadouts import Item, stacked
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Model, Profile, Unit, Weapon
from mathhammer.model.vocabulary.modern import EXTRA_ATTACKS, PISTOL, UNMODELLED
from mathhammer.reading.importers.casualties import casualty_order
from mathhammer.reading.naming import Numbering, clean, one_line
from mathhammer.reading.notation import fields
from mathhammer.reading.notation.conditions import read_keyword
from mathhammer.reading.notation.effects import phrases, read_ability
from mathhammer.reading.notation.quantities import Context
from mathhammer.reading.text import key

Columns = Mapping[str, str]  # by their headings in lower case: "t", "sv", "range", "keywords"


class UnitBuilder:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.not_matched: list[str] = []

    def unit(self, name: str, models: Iterable[Model], points: float | None) -> Unit:
        alike: Counter[Model] = Counter()
        for model in models:
            alike[replace(model, count=1)] += model.count
        if not 0 < alike.total() <= limits.MODELS:
            raise InputError(f"a unit has from 1 to {limits.MODELS:,} models.")
        if points is not None and not 0 <= points < limits.POINTS:
            self.not_matched.append(f"A cost of {points:g} points")
            points = None
        merged = [replace(model, count=count) for model, count in alike.items()]
        merged.sort(key=casualty_order(merged))
        not_matched = tuple(dict.fromkeys(map(one_line, self.not_matched)))
        return Unit(
            clean(name), tuple(merged), points, not_matched=not_matched, datasheet=clean(name)
        )

    def model(
        self,
        name: str,
        count: int,
        columns: Columns,
        keywords: Iterable[str],
        abilities: Iterable[str],
        rules: Iterable[Rule],
    ) -> Model:
        """Builds a model without its weapons. Raises if its figures cannot be used."""
        name, values = clean(name), {}
        if not columns.get("t"):
            raise InputError(f"there are no figures for {name}.")
        for heading in ("t", "w", "sv", "ld"):
            field, text = fields.MODEL_FIELDS[heading], columns.get(heading, "")
            if text.endswith("*"):
                self.not_matched.append(f"The footnote to {name}'s {field.name}")
            try:
                text = re.sub(r"(?<=[\d+])\*$", "", text)
                values[field.name] = self._figure(field, text, is_needed=heading in ("t", "w"))
            except InputError as error:
                if heading != "ld":
                    raise InputError(f"{name} has {error}.") from None
                self.not_matched.append(f"{name}'s {error}")
        effects = self._effects(abilities, name)
        own = self._keywords(keywords)
        model = fields.build_model(name, count, values, own, effects, (), self.edition)
        return replace(model, rules=distinct(rules))

    def weapon(self, name: str, modes: Sequence[tuple[str, Columns]]) -> Weapon | None:
        """`modes` has the name and the figures of each. None if none of them can be used."""
        name, profiles, numbered = clean(name), [], Numbering()
        if not modes:
            self.not_matched.append(f"{name}, which has no figures")
        for mode, columns in modes:
            # Brackets after a weapon's name pick a mode, so a mode's own name can hold none.
            mode = numbered(clean(re.sub(r"[][()]", " ", mode), "standard")) if modes[1:] else ""
            try:
                profiles.append(self._profile(name, mode, columns))
            except InputError as error:
                self.not_matched.append(f"{Profile(name, mode).name}, which has {error}")
        return Weapon(name, tuple(profiles)) if profiles else None

    def armed(self, model: Model, totals: Counter[Item]) -> list[Model]:
        """Deals wargear round like cards, so that three rifles and two flamers arm five models.

        What most carry is dealt from one end, and the rest from the other, so that the special
        weapons come together. Shields and the like go to those who are left without a gun.
        """
        size = min(model.count, limits.MODELS + 1)
        hands: list[dict[Item, int]] = [{} for _ in range(size)]
        dealt: Counter[tuple[str, bool]] = Counter()
        for item, total in sorted(totals.items(), key=lambda pair: isinstance(pair[0], Rule)):
            if total > size * limits.MODELS:
                self.not_matched.append(f"{item.name}, of which there are {total:,}")
                continue
            each, spare = divmod(total, size)
            end = slot(item), spare * 2 > size
            for place, hand in enumerate(hands if end[1] else reversed(hands)):
                if count := each + ((place - dealt[end]) % size < spare):
                    hand[item] = count
            dealt[end] += spare
        alike = Counter(tuple(hand.items()) for hand in hands)
        return [_holding(replace(model, count=count), hand) for hand, count in alike.items()]

    def _profile(self, weapon: str, mode: str, columns: Columns) -> Profile:
        # Left out of a profile file, attacks and damage would be 1, which the source never said.
        values = {
            field.name: self._figure(field, columns.get(heading, ""), heading in ("a", "s", "d"))
            for heading in ("range", "skill", "ap", "a", "s", "d")
            for field in [fields.WEAPON_FIELDS[heading]]
        }
        abilities = self._effects([columns.get("keywords", "")], weapon)
        profile = fields.build_profile(weapon, mode, values, abilities, Context(self.edition))
        if profile.strength.own is None:
            raise InputError(f"strength {profile.strength}")
        if profile.range is not None and profile.range < 1:
            raise InputError(f"range {profile.range:g}")
        if fields.missing_from(profile, None, self.edition):
            raise InputError("no skill")
        return profile

    def _figure(self, field: fields.Field, text: str, is_needed: bool) -> Any:
        try:
            value = field.read(text, Context(self.edition))
            if value is not None or not is_needed:
                return value
        except InputError:
            pass
        text = one_line(text)[:20]
        raise InputError(f"{field.name} {text}" if text.strip("-") else f"no {field.name}")

    def _effects(self, texts: Iterable[str], owner: str) -> list[Effect]:
        """Reads abilities.

        Any that this edition lacks are kept last, to be named as not applied.
        """
        listed = (phrase for text in texts for phrase in phrases(one_line(text)[: limits.TEXT]))
        effects = {key(e.text): e for e in (self._effect(phrase, owner) for phrase in listed)}
        return sorted(effects.values(), key=lambda effect: effect.kind is UNMODELLED)

    def _effect(self, phrase: str, owner: str) -> Effect:
        try:
            effect = read_ability(phrase, owner)
            if self.edition in effect.kind.meanings and not effect.misspelt_for(self.edition):
                return effect
        except InputError:
            pass
        return Effect(UNMODELLED, clean(phrase), source=Source(owner))

    def _keywords(self, texts: Iterable[str]) -> list[str]:
        keywords: list[str] = []
        for text in map(clean, texts):
            try:
                keywords += map(read_keyword, phrases(text.replace(",", "")))
            except InputError:
                self.not_matched.append(f"The keyword {text}")
        return list(filter(None, keywords))


def _holding(model: Model, hand: Sequence[tuple[Item, int]]) -> Model:
    weapons = tuple(replace(item, count=n) for item, n in hand if isinstance(item, Weapon))
    wargear = stacked(item for item, n in hand if isinstance(item, Rule) for _ in range(n))
    return replace(model, weapons=weapons, rules=distinct(model.rules + wargear))


def distinct(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """Keeps one of each name, as a profile file holds them."""
    return tuple({key(rule.name): rule for rule in rules}.values())


def slot(item: Item) -> str:
    """Items of one slot are, as a rule, taken in place of each other."""
    if isinstance(item, Rule):
        return "gun"
    profile = item.profiles[0]
    kinds = {effect.kind for effect in profile.abilities}
    if profile.melee:
        return "extra" if EXTRA_ATTACKS in kinds else "melee"
    return "pistol" if PISTOL in kinds else "gun"
