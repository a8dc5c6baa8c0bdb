"""Makes units from a datasheet, with the rules that the table of effects gives it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from mathhammer.model.editions import Edition
from mathhammer.model.loadouts import Item, names_in, stacked
from mathhammer.model.named_rules import Rule
from mathhammer.model.units import Choice, Model, Option, Size, Unit, Weapon
from mathhammer.reading.effects_table import EffectsTable, UnitRules
from mathhammer.reading.importers import UNKNOWN_RULES
from mathhammer.reading.importers.building import UnitBuilder
from mathhammer.reading.importers.casualties import casualty_order
from mathhammer.reading.importers.datasheets.options import swaps_of
from mathhammer.reading.importers.datasheets.sheet import Datasheet
from mathhammer.reading.profiles.army import renamed
from mathhammer.reading.text import key
from mathhammer.reading.words import bare_name, words

EDITION = Edition.ELEVENTH

_SAVES = {"invuln_sv": "", "invuln_sv_ranged": ": ranged", "invuln_sv_melee": ": melee"}


class ListedModels(NamedTuple):
    name: str
    number: int = 1
    wargear: tuple[str, ...] = ()  # among them all, once for each copy, by the datasheet's names


def _beyond(saves: Sequence[str], rule: Rule) -> Rule | None:
    """A footnote to an invulnerable save may only repeat what the figures say."""
    if not (rule.effects and key(rule.name).startswith("invulnerablesave")):
        return rule
    rest = tuple(effect for effect in rule.effects if effect.text not in saves)
    return replace(rule, effects=rest) if rest else None


class UnitMaker:
    """For one datasheet."""

    def __init__(self, sheet: Datasheet, table: EffectsTable) -> None:
        self.sheet, self.builder = sheet, UnitBuilder(EDITION)
        known = table.unit(sheet.subfaction, sheet.name)
        if known is None:
            self.builder.not_matched.append(UNKNOWN_RULES)
        self.rules = known or UnitRules(sheet.name)
        self.items = cache(self._items)

    def default(self, *, with_options: bool = True) -> Unit:
        """At its smallest size, with the wargear that it comes with."""
        sheet = self.sheet
        most = [max(counts) for counts in zip(*(size.counts for size in sheet.sizes), strict=True)]
        kinds = {at: kind for at, kind in enumerate(sheet.kinds) if most[at]}
        single = {
            at: self._models(ListedModels(k.name, 1, k.wargear))[0] for at, k in kinds.items()
        }
        rank = casualty_order([replace(single[at], count=most[at]) for at in kinds], sheet.leaders)
        order = sorted(kinds, key=lambda at: rank(replace(single[at], count=most[at])))
        sizes = []
        for counts, _ in sheet.sizes:
            models = tuple(replace(single[at], count=counts[at]) for at in order)
            sizes.append(Size(models, sheet.cost_at(sum(counts))))
        models = tuple(model for model in sizes[0].models if model.count)
        unit = replace(self._unit(sheet.name, models, sizes[0].points), models=models)
        if not with_options:
            return unit
        options = tuple(self._options(sizes[0].models))
        return replace(unit, options=options, sizes=tuple(sizes) if sizes[1:] else ())

    def listed(
        self,
        name: str,
        listed: Iterable[ListedModels],
        points: float | None,
        keywords: Sequence[str],
        enhancements: tuple[Rule, ...],
    ) -> Unit:
        models = [model for each in listed for model in self._models(each, keywords)]
        unit = self._unit(name, models, points)
        # A character's retinue does not share its enhancement. A squad shares its upgrade.
        bearers = unit.models[-1:] if unit.is_character else unit.models
        enhanced = (replace(m, rules=m.rules + enhancements * (m in bearers)) for m in unit.models)
        return replace(unit, models=tuple(enhanced))

    def _unit(self, name: str, models: Iterable[Model], points: float | None) -> Unit:
        unit = self.builder.unit(name, models, points, self.sheet.leaders)
        return replace(unit, faction=self.sheet.subfaction)

    def _models(self, listed: ListedModels, keywords: Sequence[str] = ()) -> list[Model]:
        line, is_sure = self.sheet.profile_of(listed.name)
        if not is_sure:
            self.builder.not_matched.append(f"{listed.name}, which has the figures of {line}")
        profile = self.sheet.profiles[line]
        saves = [f"invulnerable {profile[k]}+{on}" for k, on in _SAVES.items() if profile.get(k)]
        rules = (rule for rule in self.rules.rules if self._has(listed.name, rule))
        model = self.builder.model(
            listed.name,
            listed.number,
            {heading.lower(): str(value) for heading, value in profile.items()},
            (*self.sheet.keywords, *keywords),
            saves,
            filter(None, (_beyond(saves, rule) for rule in rules)),
        )
        return self.builder.armed(model, Counter(self._all_items(listed.wargear)))

    def _has(self, model: str, rule: Rule) -> bool:
        """The table may name a model more fully than the datasheet does, or less so."""
        owners = list(map(words, self.rules.models.get(rule.name, ())))
        kinds = [words(kind.name) for kind in self.sheet.kinds]
        if not owners or words(model) in owners:
            return True
        return any(o not in kinds and (o <= words(model) or words(model) <= o) for o in owners)

    def _items(self, name: str) -> tuple[Item, ...]:
        """A weapon, or what other wargear brings. Wargear that cannot touch a roll brings none."""
        gear = self.rules.gear(bare_name(name))
        own = (
            self.builder.weapon(name, self.sheet.weapons[name])
            if name in self.sheet.weapons
            else None
        )
        weapons = [own] if own else map(self._apart, gear.weapons if gear else ())
        return (*weapons, *(gear.rules if gear else ()))

    def _apart(self, weapon: Weapon) -> Weapon:
        """A drone's gun may share its name with the unit's own."""
        is_other = key(weapon.name) in map(key, self.sheet.weapons)
        return renamed(weapon, f"Drone {weapon.name.lower()}") if is_other else weapon

    def _all_items(self, names: Iterable[str]) -> list[Item]:
        return [item for name in names for item in self.items(name)]

    def _options(self, models: Sequence[Model]) -> Iterator[Option]:
        """Without those that no model could take, or that would give it nothing."""
        squad = tuple(dict.fromkeys(model.name for model in models))
        held = {name: Counter[str]() for name in squad}  # or could be, after the options so far
        for model in models:
            held[model.name] |= Counter(names_in(model))
        for swap in swaps_of(self.sheet):
            gone = Counter(item.name for item in self._all_items(swap.replaces))
            takers = tuple(n for n in squad if n in (swap.takers or squad) and gone <= held[n])
            refund = sum(map(self.sheet.cost, swap.replaces))
            offered = (self._choice(names, refund) for names in swap.choices)
            choices = tuple(dict.fromkeys(c for c in offered if Counter(names_in(c)) - gone))
            if not (takers and choices):
                continue
            for name in takers:
                held[name].update(item for choice in choices for item in names_in(choice))
            named = ((limit, {i.name for i in self._all_items(limit.of)}) for limit in swap.limits)
            limits = tuple(replace(limit, of=frozenset(of)) for limit, of in named if of)
            allowance = swap.up_to, swap.per, swap.all_or_none, limits
            yield Option(takers, squad, tuple(gone.elements()), choices, *allowance)

    def _choice(self, names: Sequence[str], refund: int) -> Choice:
        items = Counter(self._all_items(names))
        weapons = (replace(w, count=n) for w, n in items.items() if isinstance(w, Weapon))
        wargear = stacked(item for item in items.elements() if isinstance(item, Rule))
        return Choice(tuple(weapons), sum(map(self.sheet.cost, names)) - refund, wargear)
