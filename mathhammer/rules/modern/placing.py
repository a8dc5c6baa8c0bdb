"""Who takes part: the models in reach, and those inside a transport."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from mathhammer.memo import by_identity
from mathhammer.model.conditions import Condition, Subject, Term, weapon_key
from mathhammer.model.effects import Effect, EffectKind, weapons_named
from mathhammer.model.scenario import Scenario
from mathhammer.model.units import Force, Model, Unit, Weapon
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.common.aircraft import without_attacks
from mathhammer.rules.common.weapon_choice import modes_of
from mathhammer.rules.modern.attacker import attacker_of
from mathhammer.rules.modern.edition_rules import EditionRules
from mathhammer.rules.modern.line_odds import odds_of
from mathhammer.rules.modern.target import Target

_NO_DECK = "no transport here has a Firing Deck"
_NO_SPARE = Condition((Term(Subject.WEAPON_ABILITY, words.SPARE.phrase),), negated=True)


def with_attackers_placed(book: EditionRules, scenario: Scenario) -> Scenario:
    """Disarms the models that are out of reach, and hands passengers' guns to their transport."""
    if not _needs_placing(scenario.attacker):
        return scenario
    for at, unit in enumerate(scenario.attacker.units):
        if any(map(_upgrades_one_weapon, unit.models)):
            models = (_with_spares(m) if _upgrades_one_weapon(m) else m for m in unit.models)
            scenario = _with_unit(scenario, at, replace(unit, models=tuple(models)))
    for at, unit in enumerate(scenario.attacker.units):
        if (most := unit.situation.models_in_reach) and most < unit.size:
            note = f"Only the {most} best armed of {unit.name}'s {unit.size} models attack."
            scenario = _with_unit(scenario, at, _in_reach(book, scenario, at, most), note)
    for at, unit in enumerate(scenario.attacker.units):
        if unit.situation.embarked:
            scenario = _through_a_firing_deck(book, scenario, at)
    return scenario


@by_identity(4096)
def _needs_placing(force: Force) -> bool:
    is_placed = (u.situation.models_in_reach or u.situation.embarked for u in force.units)
    return any(is_placed) or any(map(_upgrades_one_weapon, force.models))


def _upgrades_one_weapon(model: Model) -> bool:
    return "character" in model.keywords and any(_NO_SPARE in e.conditions for e in model.abilities)


def _with_spares(model: Model) -> Model:
    """Sets one copy of each upgraded weapon apart from the rest, which are tagged as spare."""
    names = weapons_named(effect for effect in model.abilities if _NO_SPARE in effect.conditions)
    weapons, seen = list[Weapon](), set[str]()
    for weapon in model.weapons:
        name = weapon_key(weapon.bare_name)
        if name not in names or any(each.kind is words.SPARE for each in weapon.abilities):
            weapons.append(weapon)
            continue
        if chosen := name not in seen:
            weapons.append(replace(weapon, count=1))
        if weapon.count > chosen:
            weapons.append(_spare(weapon, weapon.count - chosen))
        seen.add(name)
    return replace(model, weapons=tuple(weapons))


def _spare(weapon: Weapon, count: int) -> Weapon:
    """A model's weapons are told apart by name, so these get a name of their own."""
    name = f"{weapon.bare_name} ({words.SPARE.phrase})"
    profiles = (replace(each, weapon=name) for each in _tagged(weapon, words.SPARE).profiles)
    return replace(weapon, name=name, profiles=tuple(profiles), count=count)


def _with_unit(scenario: Scenario, at: int, unit: Unit, *notes: str) -> Scenario:
    force = scenario.attacker
    units = (*force.units[:at], unit, *force.units[at + 1 :])
    return replace(scenario, attacker=replace(force, units=units, notes=force.notes + notes))


def _worth(
    book: EditionRules, scenario: Scenario, at: int, holder: int, weapon: Weapon, melee: bool
) -> float:
    """Estimates the damage of one such weapon in those hands, in its best mode."""
    from mathhammer.rules.modern.weighing import mean_damage

    setting, target = attacker_of(book, scenario, at).setting, Target.of(scenario, book)
    lines = modes_of(scenario, at, holder, weapon, melee)
    usable = (
        line for line in lines if not setting.value.situation.out_of_reach(line.profile.range)
    )
    return max(
        (mean_damage(odds_of(setting, e, target.unhurt)[0][1], target) for e in usable), default=0
    )


def _in_reach(book: EditionRules, scenario: Scenario, at: int, most: int) -> Unit:
    """Those out of reach come first, and so are the first casualties of a fight."""
    unit = scenario.attacker.units[at]

    def worth(holder: int, melee: bool) -> float:
        weapons = unit.models[holder].weapons
        own = [(_worth(book, scenario, at, holder, weapon, melee), weapon) for weapon in weapons]
        apart = words.EXTRA_ATTACKS if melee else words.PISTOL
        listed = [(n, w.count) for n, w in own if any(e.kind is apart for e in w.abilities)]
        rest = [(n, w.count) for n, w in own if all(e.kind is not apart for e in w.abilities)]
        if melee:
            return max((n for n, _ in rest), default=0) + sum(n * count for n, count in listed)
        return max(sum(n * count for n, count in each) for each in (listed, rest))

    def attacking(melee: bool) -> Counter[int]:
        best = sorted(range(len(unit.models)), key=lambda holder: -worth(holder, melee))
        return Counter([holder for holder in best for _ in range(unit.models[holder].count)][:most])

    shooting, fighting = attacking(False), attacking(True)
    parts: list[tuple[int, Model]] = []
    for holder, model in enumerate(unit.models):
        kinds = Counter((n < shooting[holder], n < fighting[holder]) for n in range(model.count))
        for first, (armed, count) in enumerate(sorted(kinds.items())):
            hurt = None if first else model.wounds_left
            weapons = tuple(_with_modes(model, armed))
            parts.append((armed[1], replace(model, count=count, weapons=weapons, wounds_left=hurt)))
    return replace(unit, models=tuple(model for _, model in sorted(parts, key=lambda p: p[0])))


def _with_modes(model: Model, armed: tuple[bool, bool]) -> Iterator[Weapon]:
    """`armed` says whether it shoots, and whether it fights."""
    for weapon in model.weapons:
        if profiles := tuple(profile for profile in weapon.profiles if armed[profile.melee]):
            yield replace(weapon, profiles=profiles)


def _through_a_firing_deck(book: EditionRules, scenario: Scenario, inside: int) -> Scenario:
    """The unit's transport is the nearest one before it in the order written, or else after."""
    units = scenario.attacker.units
    decks = [
        (at, holder, effect.number)
        for at in (*reversed(range(inside)), *range(inside + 1, len(units)))
        for holder, model in enumerate(units[at].models)
        for effect in model.abilities + model.weapon_abilities + scenario.buffs
        if effect.kind is words.FIRING_DECK and effect.kind.played_as(book.edition)
    ]
    passengers, name = units[inside], units[inside].name
    scenario = _with_unit(scenario, inside, without_attacks(passengers))
    if not decks or scenario.situation.overwatch:
        why = "a Firing Deck is not for Overwatch" if decks else _NO_DECK
        line = f"{name}: it is embarked, and {why}"
        force = scenario.attacker
        return replace(scenario, attacker=replace(force, not_applied=(*force.not_applied, line)))
    (at, holder, room), transport = decks[0], units[decks[0][0]]
    carrier = transport.models[holder]
    guns = []
    for model in passengers.models:
        own = [
            replace(_tagged(gun, words.BORROWED), count=1, is_borrowed=True)
            for gun in _with_modes(model, (True, False))
            if all(effect.kind is not words.ONE_SHOT for effect in gun.abilities)
        ]
        worths = [(_worth(book, scenario, at, holder, gun, False), gun) for gun in own]
        guns += [max(worths, key=lambda pair: pair[0])] * model.count if worths else []
    # An earlier unit's guns may already be on the deck.
    earlier = [gun for gun in carrier.weapons if gun.is_borrowed]
    for gun in earlier:
        guns += [
            (_worth(book, scenario, at, holder, gun, False), replace(gun, count=1))
        ] * gun.count
    fired = Counter(gun for _, gun in sorted(guns, key=lambda pair: -pair[0])[:room])
    weapons = [gun for gun in carrier.weapons if not gun.is_borrowed]
    weapons += [replace(gun, count=count) for gun, count in fired.items()]
    models = list(transport.models)
    models[holder] = replace(carrier, weapons=tuple(weapons))
    note = f"Whether {transport.name} has room for {name}, or may carry it, is not checked."
    notes = [note] * bool(transport.datasheet)
    return _with_unit(scenario, at, replace(transport, models=tuple(models)), *notes)


def _tagged(gun: Weapon, kind: EffectKind) -> Weapon:
    tag = Effect(kind, kind.phrase)
    profiles = tuple(replace(each, abilities=(*each.abilities, tag)) for each in gun.profiles)
    return replace(gun, profiles=profiles)
