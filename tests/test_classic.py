"""The special rules of 7e and 5e-house, each against a figure worked out by hand."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mathhammer
from mathhammer.errors import InputError
from mathhammer.model.editions import Edition
from mathhammer.model.effects import VOCABULARY, Role, Written
from mathhammer.model.vocabulary import classic

MARINES = "10x WS4 T4 Sv3+ Ld8"
GUARD = "10x WS3 T3 Ld7"
LED = "9x T4 Ld8 + T4 Ld8 [character, no look out sir]"
TANK = "AV13/11/10 HP3"
MELEE, CHARGE = {"melee": True}, {"melee": True, "charged": True}


def attack(edition, attacker, target, **options):
    return mathhammer.attack(attacker, target, edition=edition, exact=True, **options)


# fmt: off
SEVENTH = [
    # Shots and hits
    ("R24 BS4 S4 [salvo 2/3]", GUARD, {}, "attacks", 3),
    ("R24 BS4 S4 [salvo 2/3]", GUARD, {"moved": True, "range": 12}, "attacks", 2),
    ("R24 BS4 S4 [salvo 2/3]", GUARD, {"moved": True, "range": 13}, "attacks", 0),
    ("BS4 S5 [heavy 3]", GUARD, {"moved": True}, "hits", 3 / 6),
    ("BS4 S5 [heavy 3, relentless]", GUARD, {"moved": True}, "hits", 2),
    ("BS4 S5 [heavy, blast]", GUARD, {"moved": True}, "hits", 0),
    ("BS4 S4 [twin-linked]", GUARD, {"overwatch": True}, "hits", 11 / 36),
    ("R=template S4 AP5", GUARD, {"overwatch": True}, "hits", 2),
    ("BS4 S7", "AV11 HP3 [flyer]", {}, "hits", 1 / 6),
    ("BS4 S7 [skyfire]", "AV11 HP3 [flyer]", {}, "hits", 2 / 3),
    ("BS4 S7 [skyfire]", TANK, {}, "hits", 1 / 6),
    ("BS3 S7 [heavy, strafing run]", TANK, {}, "hits", 2 / 3),
    # Unless both shots hit, one more die is rolled.
    ("2x A2 BS4 S4 [master-crafted]", GUARD, {}, "hits", 2 * (4 / 3 + 5 / 9 * 2 / 3)),
    ("BS4 S4 [preferred enemy]", MARINES, {}, "wounds", 2 / 3 * 7 / 6 * 1 / 2 * 7 / 6),
    # Wounds
    ("BS4 AP6 [sniper]", "T8 W3", {}, "damage", 2 / 3 * 1 / 2),
    ("BS4 AP6 [sniper]", "T4 Sv2+", {}, "damage", 2 / 3 * (1 / 6 + 2 / 6 * 1 / 6)),
    ("BS4 AP6 [sniper]", "T8 W6 [gargantuan]", {}, "damage", 2 / 3 * 1 / 6 * 2 / 3),
    ("BS4 S10", "T5 W6 [gargantuan]", {}, "damage", 2 / 3 * 5 / 6 * 2),
    ("BS4 AP2 [graviton]", "3x T9 Sv3+ + T4 Sv2+", {}, "wounds", 2 / 3 * 2 / 3),
    ("BS4 [poisoned 2+]", "T9", {}, "wounds", 2 / 3 * 5 / 6),
    ("WS4 S4 [poisoned]", GUARD, {}, "wounds", 2 / 3 * 8 / 9),
    ("BS4 S1 [fleshbane, shred]", "T9", {}, "wounds", 2 / 3 * 35 / 36),
    ("BS4 S6 [monster hunter]", "T6 W4 [monstrous creature]", {}, "wounds", 2 / 3 * 3 / 4),
    ("R=template S4 [twin-linked]", "T4", {}, "wounds", 3 / 4),
    ("R=template S4", "T3 W3 [swarm]", {}, "damage", 2 / 3 * 2),
    # One roll of Strength serves both shots: S1 and S2 wound T4 on 6s, and S3 on 5+.
    ("A2 BS4 S=D3", "2x T4", {}, "destroyed", (2 * (1 / 9) ** 2 + (2 / 9) ** 2) / 3),
    ("BS4 S4 [precision shots]", LED, {"precision": True}, "leader_slain", 1 / 6 * 1 / 2),
    # The second gun finds Toughness 3 if the first, with chance 2/3 x 1/3, has left one model.
    ("BS4 S4 + BS4 S4 AP5", "T5 + T3", {}, "wounds", 2 / 9 + 2 / 3 * (2 / 9 * 2 / 3 + 7 / 9 / 3)),
    # Saves
    ("BS4 S4", "T4 [gone to ground]", {"cover": True}, "slain", 1 / 3 * 1 / 2),
    ("BS4 S4", "T4 [jink, skilled rider]", {}, "slain", 1 / 3 * 1 / 3),
    ("BS4 S4 [night vision]", "T4 [night fighting]", {}, "slain", 1 / 3),
    ("BS4 S4", "T4 [daemon]", {}, "slain", 1 / 3 * 2 / 3),
    # Markers. Nothing can scatter a 10" marker off a lone model at BS10.
    ("BS10 S8 [apocalyptic blast]", "T4", {}, "hits", 1),
    ("BS10 S8 [apocalyptic blast, gets hot]", "T4", {}, "hits", 35 / 36),
    ("BS10 S10 AP1 [mega-blast, outer strength 7/5]", "T6", {}, "wounds", 5 / 6),
    ("BS10 S6 [apocalyptic blast, barrage]", TANK, {}, "wounds", 2 / 6),
    # The first template slays with chance 2/3, and leaves the second no one to cover.
    ("R=template S4 + R=template S5", "T3", {}, "hits", 1 + 1 / 3),
    ("R18 S4 [beam]", "5x T4", {"formation": "column"}, "hits", 5),
    # Melee
    ("WS4 S4 A2 [rage, two weapons]", MARINES, CHARGE, "attacks", 5),
    ("WS4 S4 A2", f"{MARINES} [defensive grenades]", CHARGE, "attacks", 2),
    ("WS4 S4 A2 [rampage]", MARINES, {}, "attacks", 4),
    ("WS4 S4 [counter-attack, was charged]", MARINES, {}, "attacks", 2),
    ("WS4 S4 [furious charge, hatred]", MARINES, CHARGE, "wounds", 2 * 3 / 4 * 2 / 3),
    ("WS4 S4 T5 A1 [bike]", MARINES, CHARGE, "hits", 1 + 2 / 2),
    ("WS4 S4 [fear]", MARINES, {}, "hits", 26 / 36 * 1 / 2 + 10 / 36 * 2 / 3),
    ("WS4 S4 T4 Ld8", f"{MARINES} [fear]", MELEE, "hits", 26 / 36 * 1 / 2 + 10 / 36 * 1 / 3),
    ("WS4 S5 A4 [smash attack]", TANK, {}, "wounds", 2 / 3),
    ("WS4 S6 A3 [grenade]", f"{TANK} [immobilised]", {}, "wounds", 1 / 2),
    # A Warp Surge (1/36, a 6, and a test at Ld10) wounds on 2+ in place of 4+.
    ("WS4 S4 [force, psychic dice 2]", "WS4 T4 W3", {}, "slain", 3 / 16 + 33 / 36**2 / 6 / 2 / 3),
    # Vehicles
    ("BS4 S8 [ordnance]", TANK, {}, "wounds", 2 / 3 * (1 - (4 / 6) ** 2)),
    ("BS4 S8 [lance, tank hunters]", TANK, {}, "wounds", 2 / 3 * 3 / 4),
    ("BS4 S7", TANK, {"facing": "side"}, "wounds", 2 / 3 * 1 / 2),
    ("BS4 S2 [haywire]", TANK, {}, "penetrated", 2 / 3 * 1 / 6),
    ("A2 BS4 AP2 [graviton]", TANK, {}, "destroyed", (2 / 3 * 1 / 6) ** 2),
    ("BS4 S10 AP3", "AV10 HP3 [extra armour]", {}, "shaken", 2 / 3 * 4 / 6),
    ("BS4 S10 AP3", "AV10 HP3 [unarmed]", {}, "immobilised", 2 / 3 * 2 / 6),
    ("A2 BS4 S10", "2x AV10 HP1", {}, "slain", 4 / 3),
    ("BS4 S7 AV12 HP3 [gets hot]", GUARD, {}, "self_damage", 1 / 6 * 1 / 2),
    # Three dice give one, two or three successes in 3, 3 and 1 ways of 8. One die denies just one.
    ("BS4 S4 [witchfire, psychic dice 3]", "T4 [deny the witch 1]", {}, "manifested", 6.5 / 8),
    ("BS4 S4 [witchfire, psychic dice 1]", "T4 [psyker, deny the witch 1]", {}, "hits", 2 / 9),
    ("2x A4 BS4 S4 [witchfire 2, psychic dice 3]", GUARD, {}, "attacks", 2 * 4 / 2),
    ("BS4 S4 [witchfire, psychic dice 3]", GUARD, {}, "perils", 16 / 216),
    # Perils kills a W1 psyker on 1 to 4, and on 5 or 6 if he fails at Ld10.
    ("BS4 S4 T4 Ld10 [witchfire]", GUARD, {}, "self_slain", 1 / 36 * (4 + 2 * 3 / 36) / 6),
    # Grenades
    ("WS4 S6 [grenade]", GUARD, MELEE, "attacks", 0),
    ("5x krak grenade", "AV11 HP3", MELEE, "wounds", 5 * 2 / 3 * 2 / 6),
    ("haywire grenade", "T6 W4 [monstrous creature]", MELEE, "attacks", 0),
    ("WS4 S4", "T4 [defensive grenades, gone to ground]", CHARGE, "attacks", 2),
    # Morale
    ("BS4 S4", "4x T4 Ld7", {"morale": True}, "morale_failed", 1 / 3 * 15 / 36),
    ("BS4 S4", "5x T4 Ld7", {"morale": True}, "morale_failed", 0),
    ("BS4 S4", "4x T4 Ld7 [fearless]", {"morale": True}, "morale_failed", 0),
    ("BS4 S4 [pinning]", "5x T4 Ld7", {"morale": True}, "pinned", 1 / 3 * 15 / 36),
]

HOUSE = [
    ("BS4 S5 [heavy 3]", GUARD, {"moved": True}, "attacks", 0),
    ("R48 BS4 S5", GUARD, {"range": 40}, "hits", 1 / 2),
    ("BS4 S5", "T4 [jetbike, moving]", {}, "hits", 1 / 2),
    ("BS3 S4 [preferred enemy]", MARINES, {}, "wounds", 3 / 4 * 1 / 2),
    ("BS4 S3 [poisoned]", MARINES, {}, "wounds", 2 / 3 * (1 / 3 + 2 / 3 * 1 / 2)),
    ("BS4 S3 [sniper]", "T8 Sv2+", {}, "slain", 2 / 3 * (1 / 6 + 3 / 6 * 1 / 6)),
    ("BS4 S4", "T4 Sv2+ + 2x T4 Sv5+", {}, "slain", 1 / 3 * 2 / 3),
    ("BS4 S4", "T4 [gone to ground]", {}, "slain", 1 / 3 * 2 / 3),
    ("BS4 S6", "T6 [monstrous creature, cover 4+]", {}, "slain", 1 / 3 * 2 / 3),
    ("BS4 S4 AP6", "T4 [behind cover 5+]", {}, "attacks", 0),
    ("R=template S6", "T3 W3 [swarm]", {}, "damage", 5 / 6 * 2),
    ("R=template S6", "AV10 [open-topped]", {}, "hits", 2),
    ("WS4 S4 [power weapon]", "WS4 T4 Sv2+ [feel no pain]", {}, "slain", 1 / 4),
    ("WS4 S4 T4 Ld10 [force]", "WS4 T4 W3", MELEE, "slain", 1 / 4 * 33 / 36),
    ("WS4 S4 T4 Ld8 [counter-attack, was charged]", MARINES, MELEE, "attacks", 1 + 26 / 36),
    ("WS4 S3 [witchblade]", TANK, {}, "wounds", 5 / 6 * 1 / 2),
    ("WS4 S6", "AV10 [skimmer, moving]", {}, "hits", 1 / 3),
    ("BS4 S7 [tank hunters]", TANK, {}, "wounds", 5 / 6 * 2 / 6),
    # S10 beats AV10 by 3 or more on 3+. Then a 3 or more destroys it, and otherwise a 4 or more.
    ("BS4 S10", "AV10 [skimmer, flat out]", {}, "destroyed", 1 / 4 * (4 / 6 * 4 / 6 + 2 / 6 / 2)),
    ("BS4 S4 T4 Ld9 [witchfire]", GUARD, {}, "manifested", 30 / 36),
    ("BS4 S4 T4 Ld9 4++ [witchfire]", GUARD, {}, "self_slain", 2 / 36 * 3 / 4),
    ("BS4 S4 [pinning]", "5x T4 Ld7", {"morale": True}, "pinned", 1 / 3 * 21 / 36),
    ("BS4 S4 [pinning]", "5x T4 Ld2", {"morale": True}, "pinned", 1 / 3),  # even on a double 1
    ("BS3 S4 [mounted]", GUARD, {"range": 5}, "hits", 1 / 2),
]
# fmt: on


@pytest.mark.parametrize(
    ("edition", "attacker", "target", "options", "metric", "expected"),
    [("7e", *row) for row in SEVENTH] + [("5e-house", *row) for row in HOUSE],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_rule_gives_its_hand_worked_figure(edition, attacker, target, options, metric, expected):
    result = attack(edition, attacker, target, **options)
    assert result.metrics[metric].mean == pytest.approx(expected, abs=1e-9)


ARMOURY = """
edition: 7e
weapons:
  Pistol: R12 S4 AP5 [pistol]
  Sword: {range: melee, strength: user}
  Fist: {range: melee, strength: x2, ap: 2, abilities: [specialist weapon, unwieldy]}
  Gun: R36 S5 AP4 [heavy 3]
  Cannon: R72 S8 AP3 [ordnance 1]
units:
  Swordsman: {WS: 4, BS: 4, S: 4, T: 4, A: 2, weapons: [Pistol, Sword]}
  Boxer: {WS: 4, BS: 4, S: 4, T: 4, A: 2, weapons: [Pistol, Fist]}
  Gunner: {BS: 4, T: 4, weapons: [Pistol, Gun]}
  Sapper: {WS: 4, BS: 4, S: 4, T: 4, A: 2, weapons: [melta bomb]}
  Grenadier: {WS: 4, BS: 4, S: 4, T: 4, A: 2, weapons: [krak grenade]}
  Gun tank: {armour: 13, hull_points: 3, BS: 4, weapons: [2x Gun]}
  Siege tank: {armour: 13, hull_points: 3, BS: 4, weapons: [Cannon, Gun]}
"""


@pytest.mark.parametrize(
    ("unit", "target", "options", "metric", "expected"),
    [
        ("Swordsman", MARINES, MELEE, "attacks", 3),
        ("Boxer", MARINES, MELEE, "attacks", 2),
        ("Sapper", MARINES, MELEE, "attacks", 2),
        ("Sapper", TANK, MELEE, "attacks", 1),
        ("Grenadier", MARINES, MELEE, "attacks", 2),
        ("Grenadier", "AV11 HP3", MELEE, "wounds", 2 / 3 * 2 / 6),
        ("Gunner", MARINES, {}, "attacks", 3),
        ("Gun tank", MARINES, {}, "hits", 6 * 2 / 3),
        ("Gun tank", MARINES, {"moved": True}, "hits", 3 * 2 / 3 + 3 / 6),
        ("Gun tank", MARINES, {"advanced": True}, "hits", 6 / 6),
        ("Siege tank", MARINES, {}, "hits", 2 / 3 + 3 / 6),
    ],
)
def test_a_model_uses_the_weapons_that_it_may(tmp_path, unit, target, options, metric, expected):
    (tmp_path / "army.yaml").write_text(ARMOURY)
    result = attack("7e", f"{tmp_path / 'army.yaml'}:{unit}", target, **options)
    assert result.metrics[metric].mean == pytest.approx(expected)


@pytest.mark.parametrize(
    ("attacker", "target", "options", "named"),
    [
        ("BS4 S4 [soul blaze]", TANK, {}, "soul blaze: the target is a vehicle"),
        ("BS4 S8 [melta]", GUARD, {}, "melta: the target is not a vehicle"),
        ("BS4 S4", GUARD, {"spacing": 2}, "--spacing: no blast or template is placed"),
        ("BS4 S4", GUARD, {"facing": "rear"}, "--facing: the target is not a vehicle"),
        ("BS4 S4", LED, {"precision": True}, "--precision"),
        ("WS4 S4 [jump]", GUARD, CHARGE, "a jump pack"),
        ("BS4 S8", f"{TANK} Sv3+", {}, "Sv3+"),
        ("WS4 S8", f"{TANK} WS4", MELEE, "WS4"),
        ("BS4 S4 [+1 to hit]", GUARD, {}, "+1 to hit: 7e has no such rule"),
    ],
)
def test_what_has_no_effect_is_named(attacker, target, options, named):
    omissions = attack("7e", attacker, target, **options).not_applied
    assert any(omission.startswith(named) for omission in omissions)


@pytest.mark.parametrize("edition", ["7e", "5e-house"])
def test_spreading_out_spares_models_from_a_blast(edition):
    tight, loose = (attack(edition, "BS4 S4 [blast]", GUARD, spacing=gap) for gap in (0, 2))
    assert loose.slain.mean < tight.slain.mean / 2
    assert sum(tight.weapons[0].diagram.chances) == pytest.approx(tight.metrics["hits"].mean)


def test_a_unit_cannot_mix_vehicles_and_infantry():
    with pytest.raises(InputError, match="one at a time"):
        attack("7e", "BS4 S8", f"{TANK} + {GUARD}")


def phrases(edition, role):
    figures = {"X": "2", "N": "2", "N/N": "2/3", "N+": "4+", "+N": "+1", "-N": "-1"}
    return [
        rule.spelled("" if rule.written[edition] is Written.BARE else figures.get(rule.figure, ""))
        for rule in VOCABULARY.values()
        if edition in rule.meanings and rule.role in (role, Role.EITHER)
    ]


@st.composite
def matchups(draw):
    edition = draw(st.sampled_from([Edition(name) for name in classic.CLASSIC.split()]))
    flags = ("moved", "cover", "charged", "morale", "precision", "half_range")
    options = dict.fromkeys(draw(st.sets(st.sampled_from(flags), max_size=2)), True)
    for option, role in (("with", Role.ATTACKER), ("target_with", Role.TARGET)):
        options[option] = draw(st.lists(st.sampled_from(phrases(edition, role)), max_size=4))
    attacker = draw(st.sampled_from(["2x R24 BS4 S6 AP4 T4 Ld9", "2x WS4 S5 A2 T4 Ld9"]))
    target = draw(st.sampled_from(["T4 W2 Sv3+ Ld9 [character] + 3x T3 Ld7", "2x AV11"]))
    return edition, attacker, target, options


@settings(max_examples=60, derandomize=True, deadline=None)
@given(matchups())
def test_any_rules_together_leave_the_funnel_in_order(matchup):
    edition, attacker, target, options = matchup
    metrics = attack(str(edition), attacker, target, **options).metrics
    assert sum(metrics["slain"].distribution) == pytest.approx(1)
    assert metrics["hits"].mean + 1e-9 >= metrics["wounds"].mean >= metrics["unsaved"].mean - 1e-9
