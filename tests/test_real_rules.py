"""Real units play by their rules. Each expected figure is worked out from the rule itself."""

from random import Random

import pytest
from pytest import approx

import mathhammer
from benchmarks import every_unit
from mathhammer.model.conditions import Subject
from mathhammer.reading.importers.rules_text import read_rule_text
from mathhammer.reading.text import key
from tests.packs import ELEVENTH, every_rule

WALL = "T4 W200"


def damage(attacker, target=WALL, **options):
    return mathhammer.attack(attacker, target, exact=True, **options).damage.mean


def bare(attacker, *abilities, target=WALL, **options):
    return damage(attacker, target, no_rules=True, with_=abilities, **options)


@pytest.mark.parametrize(
    ("unit", "aura", "abilities"),
    [
        ("Ghazghkull Thraka", "Prophet of da Great Waaagh!", ["+1 to hit", "+1 to wound"]),
        ("Roboute Guilliman", "Primarch of the XIII", ["reroll hits of 1", "reroll wounds of 1"]),
        ("Skarbrand", "Rage Embodied", ["+1 attacks"]),
        ("Keeper of Secrets", "Daemon Lord of Slaanesh", ["+1 ap"]),
    ],
)
def test_an_aura_covers_its_own_unit_once(unit, aura, abilities):
    unit, options = f"datasheet:{unit}", {"target": "T9 Sv2+ W200", "melee": True}
    expected = bare(unit, *abilities, **options)
    assert expected > bare(unit, **options)
    assert damage(unit, **options) == approx(expected)
    assert damage(unit, rule=aura, **options) == approx(expected)


@pytest.mark.parametrize("named", [(), "Daemon Lord of Nurgle"])
def test_a_great_unclean_one_has_toughness_13(named):
    # Strength 13 wounds Toughness 13 on 4+; then a 4+ invulnerable save and Feel No Pain 6+.
    dealt = damage("A1 S13 AP-5 [torrent]", "datasheet:Great Unclean One", target_rule=named)
    assert dealt == approx(1 / 2 * 1 / 2 * 5 / 6)


def test_other_units_have_an_aura_only_by_its_name():
    unit = "datasheet:Bloodletters"
    assert damage(unit) == approx(bare(unit))
    assert damage(unit, rule="Rage Embodied") == approx(bare(unit, "+1 attacks"))


@pytest.mark.parametrize(
    ("opening", "scopes"),
    [
        ('While a friendly CLOCKWORK unit is within 6" of this model', {"unit", "friendly"}),
        ('While another friendly CLOCKWORK unit is within 6" of this model', {"friendly"}),
    ],
)
def test_the_reader_gives_an_aura_to_its_bearer_unless_it_is_for_others(opening, scopes):
    [rule] = read_rule_text("Chime", f"{opening}, that unit has the Stealth ability.")
    assert {effect.scope for effect in rule.effects} == scopes


def test_the_reader_keeps_the_kind_of_unit_that_must_be_hit():
    text = (
        "In your Shooting phase, after this model has shot, if one or more of those attacks scored "
        "a hit against an enemy Mounted unit, until the end of the turn, that unit is jammed. "
        "While a unit is jammed, subtract 1 from Charge rolls made for it."
    )
    [rule] = read_rule_text("Grit", text)
    assert [effect.text for effect in rule.effects] == ["-1 to charge: own unit mounted"]


def test_a_stompa_is_always_riled_up():
    assert damage("A1 S40 AP-6 [torrent]", "datasheet:Stompa") == approx(5 / 6 * 4 / 6)


@pytest.mark.parametrize("unit", ["Stompa", "Roboute Guilliman", "Marneus Calgar", "Logan Grimnar"])
def test_some_units_can_always_advance_and_shoot(unit):
    unit = f"datasheet:{unit}"
    assert damage(unit, shoot=True, advanced=True) == approx(damage(unit, shoot=True, moved=True))


def test_a_doctrine_that_is_always_on_counts_once():
    unit, options = "datasheet:Marneus Calgar", {"target": "T4 Sv2+ W200", "shoot": True}
    expected = bare(unit, "+1 ap", **options)
    for named in "Storm of Fire", ["Storm of Fire", "Storm of Fire (Devastator doctrine)"]:
        assert damage(unit, rule=named, **options) == approx(expected)


def test_only_sisters_repentia_have_their_overseers_rerolls():
    unit, both = "datasheet:Repentia Squad", ["reroll hits", "reroll wounds"]
    for weapon, rerolls in ("Penitent eviscerator", both), ("Neural whips", []):
        options = {"melee": True, "weapon": weapon}
        assert damage(unit, **options) == approx(bare(unit, *rerolls, **options))


@pytest.mark.parametrize(
    ("faction", "unit", "rule", "model"),
    [
        ("Adepta Sororitas", "Repentia Squad", "Overseer of Redemption", "Repentia Superior"),
        ("Astra Militarum", "Militarum Tempestus Command Squad", *["Tempestor Prime"] * 2),
        ("Chaos Space Marines", "Traitor Enforcer", "Mutated Bodyguard", "Traitor Ogryn"),
    ],
)
def test_a_rule_that_needs_a_model_is_that_models_gift_to_its_unit(faction, unit, rule, model):
    kinds = ELEVENTH.sheet_of(faction, unit).unit.kinds
    [(bearer, found)] = ((k.name, each) for k in kinds for each in k.rules if each.name == rule)
    assert bearer == model
    assert {effect.scope for effect in found.effects} == {"unit"}


@pytest.mark.parametrize(("inches", "mortal_wounds"), [(None, 2), (18, 2), (19, 0)])
def test_mortal_wounds_by_a_switch_land_unless_the_range_is_too_long(inches, mortal_wounds):
    unit, options = "datasheet:Plasmancer", {"shoot": True, "range": inches}
    gain = damage(unit, rule="Living Lightning", **options) - damage(
        unit, no_rule="Living Lightning", **options
    )
    assert gain == approx(mortal_wounds)  # four dice, on 4+


@pytest.mark.parametrize("unit", ["Trukk", "Battlewagon", "Gunwagon", "Warbuggies"])
def test_mow_em_down_adds_an_attack_for_every_five_models(unit):
    unit, options = f"datasheet:{unit}", {"target": "10x T4 W20", "melee": True, "charged": True}
    expected = damage(unit, with_="+2 attacks", **options)
    assert damage(unit, rule="Mow 'Em Down", **options) == approx(expected)


@pytest.mark.parametrize("unit", ["Leman Russ Demolisher", "Vindicator"])
def test_a_siege_tank_fires_its_cannon_only_into_its_own_combat(unit):
    def is_barred(**options):
        result = mathhammer.attack(f"datasheet:{unit}", "T9 W99 [vehicle]", exact=True, **options)
        return "Blast weapons cannot fire" in str(result.not_applied)

    assert not is_barred(engaged=True)
    assert is_barred(engaged=True, no_rules=True)
    assert is_barred(target_engaged=True)


def test_a_bondsman_ability_is_only_for_an_armiger():
    armiger, knight = "datasheet:Armiger Helverin", "datasheet:Knight Errant"
    assert damage(armiger, rule="Crusader's Duty") > damage(armiger)
    assert damage(knight, rule="Crusader's Duty") == approx(damage(knight))


@pytest.mark.parametrize(("unit", "obeys"), [("Cadian Shock Troops", True), ("Valkyrie", False)])
def test_an_order_is_only_for_those_that_an_officer_commands(unit, obeys):
    unit = f"datasheet:{unit}"
    assert damage(unit, rule="Take Aim!") == approx(damage(unit, with_=["+1 skill"] * obeys))


def test_a_stratagem_used_after_a_charge_is_no_help_against_shooting():
    gun, target = "A1 S4 AP-5 [torrent]", "datasheet:Rubric Marines"
    assert damage(gun, target, target_rule="Unwavering Phalanx") == approx(damage(gun, target))


@pytest.mark.parametrize(
    ("unit", "rule", "reach", "mortals"),
    [
        ("Imotekh the Stormlord", "Lord of the Storm", 12, 4 / 6 * 2 + 5 / 6),
        ("Mortarion", "Host of Plagues", 6, 4 / 6 * 2),
        ("Farseer", "Isha's Fury", 9, 6 * 4 / 6),
        ("Sun Shark Bomber", "Pulse Bombs", 24, 6 / 2),
    ],
)
def test_mortal_wounds_land_unless_the_range_is_beyond_their_reach(unit, rule, reach, mortals):
    def gain(**options):
        name = f"datasheet:{unit}"
        return damage(name, rule=rule, **options) - damage(name, **options)

    assert gain() == approx(mortals)
    assert gain(range=reach) == approx(mortals)
    assert gain(range=reach + 1) == approx(0)


@pytest.mark.parametrize(
    ("unit", "rule", "options"),
    [
        ("Dire Avengers", "Emissaries of Ynnead", {"melee": True}),
        ("Wraithknight with Ghostglaive", "Crushing Strides", {"melee": True, "charged": True}),
    ],
)
def test_a_stratagem_is_open_to_a_unit_whose_datasheet_lacks_its_keyword(unit, rule, options):
    unit = f"datasheet:{unit}"
    assert damage(unit, rule=rule, **options) > damage(unit, **options)


def test_no_mode_has_a_name_that_says_nothing():
    assert [rule.name for rule in every_rule(ELEVENTH) if rule.name.endswith("(Extra)")] == []


def test_every_keyword_in_the_table_is_one_that_a_datasheet_has_or_a_rule_gives():
    known = {
        key(word)
        for each in ELEVENTH.listings
        for kind in ELEVENTH.sheet(each).unit.kinds
        for word in kind.keywords
    }
    known |= {key(effect.keyword) for rule in every_rule(ELEVENTH) for effect in rule.effects}
    of_keywords = (Subject.KEYWORD, Subject.OWN_KEYWORD, Subject.OWN_UNIT_KEYWORD)
    dead = {
        term.word: rule.name
        for rule in every_rule(ELEVENTH)
        for conditions in (rule.users, *(effect.conditions for effect in rule.effects))
        for condition in conditions
        for term in condition.terms
        if term.subject in of_keywords and key(term.word) not in known
    }
    assert dead == {}


@pytest.mark.parametrize("name", Random(12).sample(every_unit.names(), 12))
def test_the_engines_agree_on_a_unit_with_all_its_rules_on(name):
    assert list(every_unit.faults_of(name)) == []


def test_the_tesseract_vault_fires_its_spheres_and_two_powers():
    result = mathhammer.attack("tesseract vault", WALL, exact=True)
    assert result.metrics["attacks"].mean == approx(4 * 6 + (3.5 + 3) + 3 * 3.5)


@pytest.mark.parametrize("named", [{}, {"rule": "nurgle's gift"}])
def test_an_enemy_in_melee_is_always_within_contagion_range(named):
    options = {"target": "T5 W200", "melee": True}
    expected = damage("plague marines", "T4 W200", melee=True, no_rules=True)
    assert damage("plague marines", **options, **named) == approx(expected)


def test_contagion_reaches_a_target_of_shooting_only_when_named():
    far, weakened = (damage("plague marines", t, no_rules=True) for t in ("T5 W200", "T4 W200"))
    assert damage("plague marines", "T5 W200") == approx(far)
    assert damage("plague marines", "T5 W200", rule="nurgle's gift") == approx(weakened)


@pytest.mark.parametrize(("skill", "hits"), [("WS3+", 3), ("BS3+", 4)])
def test_nurglings_hinder_whoever_fights_them(skill, hits):
    result = mathhammer.attack(f"A6 {skill} S4", "chaos daemons nurglings", exact=True)
    assert result.metrics["hits"].mean == approx(hits)


def test_a_unit_can_be_harder_to_charge():
    result = mathhammer.fight("A1 WS3+ S4 T4", "datasheet:Warlock", charge=7, exact=True)
    assert result.metrics["charged"].mean == approx(10 / 36)
    assert "applied" in [rule.status for rule in result.rules if rule.name == "Runes of Fortune"]


@pytest.mark.parametrize("unit", ["chosen", "emperor's children noise marines"])
def test_a_unit_that_may_shoot_after_advancing_does(unit):
    assert damage(unit, advanced=True) == approx(damage(unit))


def test_a_rule_against_the_afflicted_holds_in_melee():
    expected = bare("death guard helbrute", "+1 to wound", target="T11 W200", melee=True)
    assert damage("death guard helbrute", "T12 W200", melee=True) == approx(expected)


def test_a_rule_that_only_a_psyker_can_have_is_lent_to_a_tank():
    lent = damage("fire prism", rule="guiding presence")
    assert lent == approx(damage("fire prism", with_="+1 to hit")) != damage("fire prism")


def test_a_better_roll_for_mortal_wounds_replaces_the_plain_one():
    result = mathhammer.attack("strike squad", WALL, rule="covenant hallowed", exact=True)
    assert result.metrics["mortal_wounds"].mean == approx(5 / 6 * 2)
