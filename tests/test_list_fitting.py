"""A list's names and counts, fitted to a legal loadout of each datasheet."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

import mathhammer
from mathhammer.model.loadouts import Armoury
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.reading.importers.lists.text_lists import read_text_list
from mathhammer.reading.importers.opening import open_army
from mathhammer.reading.packs.catalogue import EDITIONS
from tests.list_layouts import LAYOUTS, Drawn, held_by
from tests.packs import ELEVENTH, PACKS
from tests.rosters import totals

SAMPLES = Path(__file__).parent / "lists"


def sample(name):
    return open_army(next(SAMPLES.glob(f"{name}.*")), PACKS)


def fit(faction, *lines):
    text = "\n".join((faction, "Force Disposition: Take and Hold", "", *lines))
    (unit,) = read_text_list(text, "list.txt", PACKS, None).units
    return unit


def attacks(side, **options):
    answer = mathhammer.attack(side, "T4 W99", exact=True, **options)
    return answer.to_dict()["metrics"]["attacks"]["mean"]


# Random legal armies


def drawn_unit(sheet, dealer):
    """Draws one of the unit's sizes, and then a kit for each model from those still allowed."""
    unit = sheet.unit
    size = dealer.choice(unit.sizes) if unit.sizes else unit
    models = size.models
    armoury = Armoury(replace(unit, models=models))
    agreed, drawn, armed = dealer.choice(list(armoury.agreements())), 0, Counter()
    for kind, model in enumerate(models):
        kits = armoury.kits(kind, agreed)
        if model.count > 1:  # totals cannot show that one model has two shields, and another none
            rules = [at for at, item in enumerate(armoury.items) if isinstance(item, Rule)]
            kits = [kit for kit in kits if all(kit.items.count(at) < 2 for at in rules)]
        for _ in range(model.count):
            allowed = [kit for kit in kits if armoury.is_allowed(drawn + kit.drawn)]
            if not allowed:
                return drawn_unit(sheet, dealer)
            kit = allowed[0] if dealer.random() < 0.3 else dealer.choice(allowed)
            drawn += kit.drawn
            armed[model.name, held_by(sheet, [armoury.items[at] for at in kit.items])] += 1
    return Drawn(unit.name, int(size.points or 100), armed)


def reading(sheet, unit):
    """Returns the same as `drawn_unit` does, from what was read."""
    armed = Counter()
    for model in unit.models:
        weapons = [w for w in model.weapons for _ in range(w.count)]
        rules = [rule for rule in model.rules if rule.origin is Origin.WARGEAR]
        armed[model.name, held_by(sheet, [*weapons, *rules], as_read=True)] += model.count
    return armed


def essence(armed, by_model):
    """Without `by_model`, it is each kind's totals, since such a list does not say who has what."""
    found = Counter()
    for (kind, held), number in armed.items():
        found[kind] += number
        for each in [held] if by_model else held:
            found[kind, each] += number
    return found


def can_be_enhanced(unit, size):
    return size == 1 and unit.is_character and "epic hero" not in unit.keywords


def check_army(catalogue, faction, listings, dealer):
    sheets = [catalogue.sheet(listing) for listing in listings]
    units = [drawn_unit(sheet, dealer) for sheet in sheets]
    detachment = dealer.choice(catalogue.detachments(faction))
    heroes = [at for at, s in enumerate(sheets) if can_be_enhanced(s.unit, units[at].size)]
    offered = catalogue.detachment(faction, detachment).enhancements
    for at, each in zip(heroes, dealer.sample(offered, len(offered)), strict=False):
        units[at] = units[at]._replace(enhancement=each.name)
    for layout in LAYOUTS:
        text = layout.write(catalogue.edition, faction, detachment, units)
        army = read_text_list(text, "list.txt", PACKS, catalogue.edition)
        assert army.edition == catalogue.edition, text
        assert [unit.datasheet for unit in army.units] == [unit.name for unit in units], text
        assert army.warnings == (), text
        for sheet, unit, read in zip(sheets, units, army.units, strict=True):
            where = f"{layout.write.__name__}: {unit}"
            assert (read.points, read.detachments) == (unit.points, (detachment,)), where
            assert (read.enhancement, read.not_matched) == (unit.enhancement, ()), where
            expected = essence(unit.as_read(sheet), layout.by_model)
            assert essence(reading(sheet, read), layout.by_model) == expected, where


FACTIONS = [(e, name) for e in EDITIONS for name in PACKS[e].shelves if PACKS[e].detachments(name)]


@pytest.mark.parametrize(("edition", "faction"), FACTIONS)
def test_a_legal_army_is_read_back_from_every_layout(edition, faction):
    catalogue, dealer = PACKS[edition], random.Random(f"{edition} {faction}")
    listings = catalogue.shelves[faction].datasheets
    check_army(catalogue, faction, dealer.sample(listings, min(4, len(listings))), dealer)


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "faction"), FACTIONS)
def test_every_datasheet_is_read_back_from_every_layout(edition, faction):
    catalogue = PACKS[edition]
    check_army(catalogue, faction, catalogue.shelves[faction].datasheets, random.Random(faction))


# Kinds of list that were once misread


def wounds_added(unit):
    bonuses = (e for m in unit.models for e in m.written_effects * m.count if "wounds" in e.text)
    return sum(effect.number for effect in bonuses if effect.kind.phrase == "+N wounds")


@pytest.mark.parametrize(
    ("name", "size"),
    [("wtc-shields-first", 5), ("wtc-shields-second", 5), ("shield-in-model-name", 4)],
)
def test_each_model_has_one_shield(name, size):
    (unit,) = sample(name).units
    shields = [sum("Shield" in rule.name for rule in model.rules) for model in unit.models]
    assert (unit.size, set(shields)) == (size, {1})
    assert wounds_added(unit) <= size and set(totals(unit).values()) == {size}


@pytest.mark.parametrize(
    ("name", "size", "carried"),
    [
        ("model-named-for-weapons", 5, {"combi-bolter": 5, "accursed weapon": 5}),
        ("option-label", 1, {"excruciator cannon": 2}),
        ("choices-only", 10, {"choppa": 9, "slugga": 10, "thump gun": 1}),
        ("flat-listforge", 10, {"autopistol": 10, "brutal assault weapon": 10}),
        ("spare-pistol", 10, {"hot-shot laspistol": 2, "hot-shot lasgun": 6, "plasma gun": 2}),
        ("chapter-wargear", 1, {"multi-melta": 1}),
    ],
)
def test_a_unit_has_its_models_and_weapons(name, size, carried):
    (unit,) = sample(name).units
    assert unit.size == size and carried.items() <= totals(unit).items()


def test_the_bearer_of_a_mine_has_the_spare_pistol():
    (unit,) = sample("spare-pistol").units
    (bearer,) = (m for m in unit.models if any(rule.name == "Melta Mine" for rule in m.rules))
    assert set(bearer.armoury) == {"Hot-shot laspistol", "Close combat weapon"}


def test_current_names_are_known():
    calgar, eradicators = sample("current-names").units
    assert "Calgar" in calgar.name and totals(eradicators)["melta rifle"] == 3


@pytest.mark.parametrize(
    ("name", "faction", "detachment"),
    [
        ("factions-used", "Adepta Sororitas", "Hallowed Martyrs"),
        ("remark-under-title", "Leagues of Votann", "Hearthguard Covenant"),
    ],
)
def test_the_faction_and_the_detachment_are_found(name, faction, detachment):
    unit = sample(name).units[-1]
    assert (unit.faction, unit.detachments) == (faction, (detachment,))


def test_units_under_a_heading_of_the_player_s_own_are_attached():
    assert [unit.leads for unit in sample("hand-grouped").units] == ["Necron Warriors", None]


def held_once(name, tmp_path, raised):
    """Saves a sample roster with the pack's figures, raised as the builder raised them."""
    document = json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))
    printed = {}

    def visit(selection, sheet):
        for profile in selection.get("profiles", []):
            for column, gain in raised.get(profile["name"], {}).items():
                own = next(w for w in sheet.weapons if w.name.lower() == profile["name"].lower())
                figures = {"A": own.profiles[0].attacks, "S": own.profiles[0].strength.own}
                printed[profile["name"], column] = figure = figures[column].plus
                cell = next(c for c in profile["characteristics"] if c["name"] == column)
                cell["$text"] = str(figure + gain)
        for child in selection.get("selections", []):
            visit(child, sheet)

    for unit in document["roster"]["forces"][0]["selections"]:
        for listing in ELEVENTH.named(unit["name"])[:1]:
            visit(unit, ELEVENTH.sheet(listing))
    (tmp_path / "roster.json").write_text(json.dumps(document), "utf-8")
    return str(tmp_path / "roster.json"), printed


def test_a_detachment_s_bonus_counts_once(tmp_path):
    blades = "Skorpekh hyperphase weapons"
    path, printed = held_once("bonus-held-detachment", tmp_path, {blades: {"S": 2}})
    # Against its own Strength it wounds on 4+. With the bonus twice, it would on 3+.
    answer = mathhammer.attack(path, f"T{printed[blades, 'S'] + 2} W99", exact=True).to_dict()
    assert answer["metrics"]["wounds"]["mean"] == pytest.approx(12 * 2 / 3 / 2)


def test_a_leader_s_bonus_counts_once(tmp_path):
    sword = "Master-crafted power weapon"
    path, printed = held_once("bonus-held-leader", tmp_path, {sword: {"A": 1}})
    made = attacks(f"{path}:Sword Brethren", melee=True, weapon=sword)
    assert made == pytest.approx(5 * (printed[sword, "A"] + 1))


def test_a_bonus_that_only_one_weapon_holds_counts_once_for_each(tmp_path):
    raised = {"Exalted chainblade": {"A": 1}, "Bladed horn": {"A": 0}}
    path, printed = held_once("bonus-held-by-one-weapon", tmp_path, raised)
    assert attacks(path, melee=True) == pytest.approx(sum(printed.values()) + 2)


def test_two_of_a_table_of_attacks_are_fired():
    assert attacks(str(SAMPLES / "two-of-several.json")) == pytest.approx(6 + 3)


def test_a_roster_without_its_system_s_id_is_placed_by_the_system_s_name():
    assert sample("no-system-id").edition == "11e"


# What the fitter does where a list is not plain


@pytest.mark.parametrize(
    "wargear",
    [
        ": 2 ectoplasma cannons (2x Ectoplasma cannon), "
        "Ectoplasma cannon and claws (Ectoplasma cannon, Forgefiend claws)",
        ": Two ectoplasma cannons, Ectoplasma cannon and Forgefiend claws",
        "\n• 2 ectoplasma cannons\n  • 2x Ectoplasma cannon"
        "\n• Ectoplasma cannon and claws\n  • Forgefiend claws\n  • Ectoplasma cannon",
        "\n• Two ectoplasma cannons\n• 2x Ectoplasma cannon"
        "\n• Forgefiend claws\n• Ectoplasma cannon",
    ],
    ids=["in parentheses", "alone", "over its contents", "before its contents"],
)
def test_an_option_s_label_is_no_further_item(wargear):
    unit = fit("World Eaters", f"Forgefiend (170 pts){wargear}")
    assert totals(unit) == {"ectoplasma cannon": 3, "forgefiend claws": 1}
    assert not unit.not_matched


@pytest.mark.parametrize("indent", ["", "  "])
def test_a_line_that_sums_up_the_models_below_is_no_wargear(indent):
    unit = fit(
        "World Eaters",
        "Jakhals [65 pts]:",
        "• 1x Jakhal Pack Leader: Autopistol, Chainblades",
        "• 1x Dishonoured w/ skullsmasher and mangler: Skullsmasher and mangler",
        f"{indent}1 mauler chainblade, 7 chainblades",
        "• 7x Jakhal: Autopistol, Chainblades",
        "• 1x Jakhal w/ mauler chainblade: Autopistol, Mauler chainblade",
    )
    assert (unit.size, totals(unit)["chainblades"], unit.not_matched) == (10, 8, ())


def test_a_drone_s_gun_is_not_counted_again_beside_the_drone():
    wargear = (
        "Recon drone, Drone burst cannon, 2x Gun Drone (Twin pulse carbine), Drone burst cannon"
    )
    unit = fit("T'au Empire", "10x Pathfinder Team (90 pts)", f"• 1x Pathfinder Shas'ui: {wargear}")
    assert (totals(unit)["drone burst cannon"], totals(unit)["twin pulse carbine"]) == (1, 2)
    assert unit.size == 10


@pytest.mark.parametrize(
    ("faction", "bearer", "enhancement"),
    [
        ("Genestealer Cults", "Primus", "Contraband Munitions"),
        ("T'au Empire", "Cadre Fireblade", "Through Unity, Devastation"),
    ],
)
def test_an_enhancement_without_a_label_is_found_whatever_its_name_holds(
    faction, bearer, enhancement
):
    unit = fit(faction, f"1x {bearer} (80 pts)", f"• {enhancement} (+10 pts)")
    assert unit.enhancement == enhancement


def test_a_loadout_that_is_not_legal_is_kept_and_named():
    unit = fit("Astra Militarum", "10x Kasrkin (105 pts)", "• 9x Kasrkin", "• 7x Plasma gun")
    assert (totals(unit)["plasma gun"], totals(unit)["hot-shot lasgun"]) == (7, 2)
    (doubt,) = unit.not_matched
    assert "7x Plasma gun" in doubt and "no legal loadout" in doubt


def test_a_default_weapon_can_be_swapped_for_wargear_that_touches_no_roll():
    lines = (
        "5x Militarum Tempestus Command Squad (90 pts)",
        "• 1x Tempestor Prime: Tempestus dagger",
    )
    bare, with_rod = (
        fit("Astra Militarum", lines[0], lines[1] + rod) for rod in ("", ", Command rod")
    )
    assert set(with_rod.models[-1].armoury) == {"Tempestus dagger"} < set(bare.models[-1].armoury)
    assert not with_rod.not_matched


def test_a_banner_alone_takes_no_weapon_away():
    lines = ("10x Khorne Berzerkers (180 pts)", "• 9x Khorne Berzerker", "• 1x Icon of Khorne")
    assert totals(fit("World Eaters", *lines)) == {"bolt pistol": 10, "chainblade": 10}


def test_a_special_weapon_among_the_defaults_is_one_and_not_one_each():
    unit = fit("Orks", "10x Boyz (80 pts): Choppa, Power klaw")
    assert (totals(unit)["choppa"], totals(unit)["power klaw"], unit.not_matched) == (9, 1, ())
