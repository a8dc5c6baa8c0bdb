"""Each edition's small print, where one wrong figure would pass every broader test.

Every expected value is worked out by hand from the rules.
"""

import pytest

import mathhammer

WALL = "T4 W100"  # S4 wounds it on 4+, S8 on 2+; it has no save and never dies
GUARD = "10x WS3 T3 Ld7"
MARINE = "WS4 T4 Sv3+"
LED = "T4 W1 Ld7 + T4 W4 Ld7 [character]"
MOVED, CRUISING = {"moved": True}, {"advanced": True}
MELEE, CHARGE = {"melee": True}, {"melee": True, "charged": True}
UNSEEN, MORALE = {"indirect": True}, {"morale": True}
DUG_IN = UNSEEN | {"stationary": True}

ARMOURY = """
weapons:
  Gun: R36 S7 [heavy 1]
  Stubber: R36 S4 [assault 1]
  Fist: {range: melee, strength: x2, abilities: [specialist weapon]}
  Claw: {range: melee, strength: user, abilities: [specialist weapon]}
  Pistol: R12 S4 [pistol]
units:
  Tank: {armour: 12, BS: 4, weapons: [3x Gun, 2x Stubber]}
  Fast tank: {armour: 12, BS: 4, keywords: [fast], weapons: [3x Gun, 2x Stubber]}
  Skimmer: {armour: 12, BS: 4, keywords: [skimmer], weapons: [3x Gun, 2x Stubber]}
  Flyer: {armour: 12, BS: 4, keywords: [flyer], weapons: [5x Gun]}
  Odd pair: {WS: 4, S: 4, T: 4, A: 1, weapons: [Fist, Claw]}
  Matched pair: {WS: 4, S: 4, T: 4, A: 1, weapons: [2x Claw]}
  Duellist: {WS: 4, BS: 4, S: 4, T: 4, A: 1, weapons: [Pistol, Claw]}
  Veterans:
    models:
    - {name: Hunter, T: 4, BS: 4, abilities: [preferred enemy]}
    - {name: Gunner, T: 4, BS: 4, weapons: [Stubber]}
"""

# fmt: off
TENTH = [
    ("A1 BS4+ S4 [indirect fire]", WALL, UNSEEN, "hits", 2 / 6),
    # BS2+ at -1 would hit on 3+, but 1 to 3 always miss.
    ("A1 BS2+ S4 [indirect fire]", WALL, UNSEEN, "hits", 3 / 6),
    ("A1 BS3+ S4 T4 W5 [hazardous]", WALL, {}, "self_damage", 1 / 6 * 3),
    ("A1 WS3+ S4 [extra attacks, +1 attacks]", WALL, {}, "attacks", 1),
    # Totals of 2 to 6 are redone whole, and gain 5, 4, 3, 2 and 1 in 1, 2, 3, 4 and 5 ways.
    ("A1 S8 D=2D6 [torrent, reroll one damage]", WALL, {}, "damage", 5 / 6 * (7 + 35 / 36)),
    # A leader left alone is measured by his own wounds, and has lost none.
    ("A2 S8 [torrent]", f"2x {LED}", MORALE, "battle_shocked", 0),
    ("A1 BS5+ S4 [conversion]", WALL, {"range": 12}, "hits", 2 / 6),
    ("A1 BS5+ S4 [conversion]", WALL, {"range": 12.5}, "hits", 3 / 6),
    ("A1 S8 [torrent]", "T4 Sv3+ [reroll one save]", {}, "slain", 5 / 6 * (2 / 6) ** 2),
]

ELEVENTH = [
    ("A1 BS2+ S4 [indirect fire]", WALL, UNSEEN, "hits", 1 / 6),
    # Cover makes BS4+ into 5+, and nothing else changes the roll.
    ("A1 BS4+ S4 [indirect fire]", WALL, DUG_IN, "hits", 2 / 6),
    ("A1 WS3+ S4 [extra attacks, +1 attacks]", WALL, {}, "attacks", 2),
    # A failed roll's three mortal wounds spill: one of these vehicles dies, and the next is hurt.
    ("2x A1 BS3+ S4 T9 W2 [vehicle, hazardous]", WALL, {}, "self_damage", 4 / 9 * 3 + 1 / 9 * 4),
    # The lower die alone is redone, if under 4: it is a 1 in 11 ways, a 2 in 9 and a 3 in 7.
    ("A1 S8 D=2D6 [torrent, reroll one damage]", WALL, {}, "damage",
     5 / 6 * (7 + (11 * 2.5 + 9 * 1.5 + 7 * 0.5) / 36)),
    # A leader left alone is half of the two that started. 2D6 is under 7 in 15 ways.
    ("A1 S8 [torrent]", LED, MORALE, "battle_shocked", 5 / 6 * 15 / 36),
]

NINTH = [
    # An unseen target costs nothing: no forced misses, and no cover.
    ("A1 BS2+ S4 [indirect fire]", WALL, UNSEEN, "hits", 5 / 6),
    ("A1 BS2+ S4 [indirect fire]", WALL, DUG_IN, "hits", 5 / 6),
    ("A1 BS2+ S4 [indirect fire]", "T4 Sv4+", UNSEEN, "slain", 5 / 6 * 1 / 2 * 1 / 2),
    ("A1 BS3+ S4", "T4 W17 [dense cover]", {}, "hits", 3 / 6),
    ("A1 BS3+ S4", "T4 W18 [dense cover]", {}, "hits", 4 / 6),
    # Mortal wounds in place of the damage count its bonus too.
    ("A1 S4 D2 [torrent, devastating wounds, +1 damage]", WALL, {}, "damage", 1 / 2 * 3),
    # Only a 1 that is re-rolled into a 1 slays the bearer.
    ("A1 BS3+ S4 T4 W1 [hazardous, reroll hits of 1]", WALL, {}, "self_slain", 1 / 36),
]

SEVENTH = [
    # Relentless fires a Heavy weapon at full BS on the move.
    ("BS4 S5 T4 [heavy 1, jetbike]", GUARD, MOVED, "hits", 2 / 3),
    ("BS4 S5 T4 [heavy 1, jet pack]", GUARD, MOVED, "hits", 2 / 3),
    ("BS4 S5 T6 [heavy 1, monstrous creature]", GUARD, MOVED, "hits", 2 / 3),
    # Hammer of Wrath is one sure hit, beside two attacks that hit on 4+.
    ("WS4 S4 T4 A1 [jetbike]", MARINE, CHARGE, "hits", 1 + 2 / 2),
    ("WS4 S4 T4 A1 [cavalry]", MARINE, CHARGE, "hits", 1 + 2 / 2),
    ("WS4 S6 AV12 A1 [walker]", MARINE, CHARGE, "hits", 1 + 2 / 2),
    # Smash is AP2. Fear makes a hit 3+ when Ld8 fails, which is 10 times in 36.
    ("WS4 S6 T6 A1 [monstrous creature]", f"{MARINE} Ld8", MELEE, "slain",
     (26 / 36 * 1 / 2 + 10 / 36 * 2 / 3) * 5 / 6),
    ("WS4 S6 AV13 A1 [super-heavy, walker]", f"{MARINE} Ld8 [building]", MELEE, "slain",
     (26 / 36 * 1 / 2 + 10 / 36 * 2 / 3) * 5 / 6),
    # One model's Preferred Enemy re-rolls the 1s of all.
    ("Veterans", GUARD, {}, "hits", 2 / 3 * 7 / 6),
    # Of five weapons, those that the vehicle's speed does not allow fire Snap Shots.
    ("Fast tank", GUARD, MOVED, "hits", 5 * 2 / 3),
    ("Fast tank", GUARD, CRUISING, "hits", 2 * 2 / 3 + 3 / 6),
    ("Flyer", GUARD, {}, "hits", 4 * 2 / 3 + 1 / 6),
    ("BS4 S10", "AV10 HP3 [smoke launchers]", {}, "unsaved", 2 / 3 * 4 / 6),
    # Any two Specialist Weapons give the extra attack.
    ("Odd pair", MARINE, MELEE, "attacks", 2),
    # A sniper is S4 against armour, and Haywire does something on 2+.
    ("BS4 [sniper]", "AV10 HP3", {}, "wounds", 2 / 3 * 1 / 6),
    ("BS4 S2 [haywire]", "AV14 HP3", {}, "wounds", 2 / 3 * 5 / 6),
    # A 2 or a 3 fails at once, and a 1 fails again half the time.
    ("BS4 S4", "T4 Sv4+ [reroll saves of 1]", {}, "slain", 1 / 3 * (2 / 6 + 1 / 6 * 1 / 2)),
    # A Hellstorm is 16" long.
    ("S4 [hellstorm]", "T4", {"range": 15.5}, "hits", 1),
    ("S4 [hellstorm]", "T4", {"range": 16.5}, "hits", 0),
]

HOUSE = [
    ("BS4 S5 T6 [heavy 1, monstrous creature]", GUARD, MOVED, "hits", 2 / 3),
    ("WS4 S6 T6 A1 [monstrous creature]", MARINE, MELEE, "slain", 1 / 2 * 5 / 6),
    # Three main weapons and two defensive ones.
    ("Tank", GUARD, MOVED, "attacks", 1 + 2),
    ("Tank", GUARD, CRUISING, "attacks", 0 + 1),
    ("Fast tank", GUARD, MOVED, "attacks", 3 + 2),
    ("Fast tank", GUARD, CRUISING, "attacks", 1 + 2),
    ("Skimmer", GUARD, CRUISING, "attacks", 1 + 2),
    ("Veterans", GUARD, {}, "hits", 2 / 3),
    ("R24 BS4 S4 [rapid fire]", GUARD, MOVED | {"range": 12}, "attacks", 2),
    ("R24 BS4 S4 [rapid fire]", GUARD, MOVED | {"range": 12.5}, "attacks", 1),
    ("Odd pair", MARINE, MELEE, "attacks", 1),
    ("Matched pair", MARINE, MELEE, "attacks", 2),
    ("BS4 S4 AP2", "T4 [feel no pain]", {}, "slain", 1 / 3),
    ("BS4 S4 AP3", "T4 [feel no pain]", {}, "slain", 1 / 3 * 1 / 2),
    ("BS4 S4", "T4 [cover 4+, shielded]", {}, "slain", 1 / 3 * 1 / 6),
    # Instant Death lands first, so the lesser wound is never wasted on its victim.
    ("BS4 S4 + BS4 S8", "2x T4 W2", {}, "damage", 1 / 3 + 2 * 5 / 9),
    # Furious Charge makes I3 only I4, so the lesser wound (1/4) comes first and may be wasted.
    ("WS4 S8 I3 [furious charge] + WS4 S4 I5", "2x WS4 T4 W2 [defensive grenades]", CHARGE,
     "damage", 1 / 4 * 7 / 12 + 2 * 5 / 12),
    # A standing vehicle is hit on 2+. A sniper rends: 3 + 6 + D3 reaches 11 on a 2 or a 3.
    ("BS4 S3 [sniper]", "AV11", {}, "wounds", 5 / 6 * 1 / 6 * 2 / 3),
    ("BS4 S10", "AV10 [smoke launchers, half hidden]", {}, "unsaved", 5 / 6 * 1 / 2),
    # S10 destroys AV10 on 5+, or on 4+ once the die is 3 or more: 4/9. A roof is no help.
    ("BS4 S10", "AV10 [open-topped]", {}, "destroyed", 5 / 6 * 4 / 9),
    # A 1 drifts the centre 2", off the hull. At -2, only a 6 after a die of 3 or more destroys.
    ("BS5 S10 [blast]", "AV10", {"base": "3in"}, "destroyed", 5 / 6 * 4 / 9 + 1 / 6 * 4 / 6 / 6),
]

BATTLE_MANUAL = [
    # Two like characters are two models, so three shots that each slay 25/36 can finish the unit.
    ("3x BS5 S8", "T4 W1 + 2x T4 W1 [character]", {}, "destroyed", (25 / 36) ** 3),
]
# fmt: on

EDITIONS = {
    "10e": TENTH,
    "11e": ELEVENTH,
    "9e": NINTH,
    "7e": SEVENTH,
    "5e-house": HOUSE,
    "1992": BATTLE_MANUAL,
}


@pytest.fixture
def attack(edition, tmp_path):
    army = tmp_path / "army.yaml"
    army.write_text(f"edition: {edition}{ARMOURY}")

    def attack(attacker, target, **options):
        source = f"{army}:{attacker}" if f"  {attacker}:" in ARMOURY else attacker
        return mathhammer.attack(source, target, edition=edition, exact=True, **options)

    return attack


@pytest.mark.parametrize(
    ("edition", "attacker", "target", "options", "metric", "expected"),
    [(edition, *row) for edition, rows in EDITIONS.items() for row in rows],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_detail_gives_its_hand_worked_figure(attack, attacker, target, options, metric, expected):
    result = attack(attacker, target, **options)
    assert result.metrics[metric].mean == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("edition", "attacker", "target", "options", "named"),
    [
        ("10e", "A1 BS3+ S4 [reroll hits, reroll one hit]", WALL, {}, "reroll one hit"),
        ("7e", "BS4 S4 [precision shots]", "T4 [character]", {"precision": True}, "--precision"),
    ],
)
def test_what_is_left_out_is_named(attack, attacker, target, options, named):
    omissions = attack(attacker, target, **options).not_applied
    assert any(omission.startswith(named) for omission in omissions)


def test_the_limit_of_5000_attacks_is_itself_allowed():
    result = mathhammer.attack("100x A50 S4 [torrent]", "T4 W1", edition="10e", trials=1000)
    assert result.metrics["attacks"].mean == pytest.approx(5000)
