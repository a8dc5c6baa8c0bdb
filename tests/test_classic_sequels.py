"""What surrounds the blows and shots of 7e and 5e-house, against figures worked out by hand."""

import cmath
import random
from itertools import product

import pytest

import mathhammer
from mathhammer.errors import InputError

MAN = "WS3 S3 T3 W1 I3 A1 Ld7"  # hits and wounds his like on 4+
POST = "WS3 S1 T5 I1 A1 Ld10"  # cannot wound a Toughness of 5
GUN, BIKES = "T7 W2 Sv3+ WS3 [artillery]", "6x WS4 S4 T5 I4 A1 Ld8"
SQUAD = "10x T4 Sv3+ Ld8"
SHRIEK = sum(max(0, sum(dice) - 8) for dice in product(range(1, 7), repeat=3)) / 216
KNIGHT, PERILS = "WS4 S4 T10 I4 A1 Ld10 [force, psychic dice 2]", 1 / 36 * (4 + 2 * 3 / 36) / 6
PSYKER = "WS4 S4 T5 I4 A1 Ld10 [force]"
DRAGGED, SURGE = 1 / 36 / 6 * 3 / 36, 1 / 36 / 6 * 33 / 36
UNITS = """
weapons:
  rifle: R24 S3 [rapid fire]
  pistol: R12 S5 [pistol]
  hot pistol: R12 S5 [pistol, gets hot]
  flare: R12 S1 [assault, blind]
  grav: R12 S5 [assault, concussive]
  stubber: R24 S3 [assault 2]
  cannon: R24 S9 [heavy]
  sword: melee S4 [force, psychic dice 2]
  fist: melee S10
  dart: R12 S5 AP1 [assault, pinning, ignores cover]
  lance: R24 S10 AP1 [assault]
  torch: R=template S4 AP5 [assault]
  stave: melee S6 [force, psychic dice 2]
units:
  man: &man {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  rifleman: {<<: *man, weapons: [rifle]}
  rider: {<<: *man, keywords: [bike], weapons: [rifle]}
  pistolier: {<<: *man, weapons: [pistol]}
  hothead: {<<: *man, weapons: [hot pistol]}
  dazzler: {<<: *man, weapons: [flare]}
  stunner: {<<: *man, I: 2, weapons: [grav]}
  mob: {<<: *man, models: [{name: runt, count: 4}, {name: brute, count: 2, S: 5}]}
  brotherhood:
    {<<: *man, T: 10, Ld: 10, models: [{name: novice, count: 2},
      {name: master, W: 2, weapons: [stave]}, {name: brother, count: 3, weapons: [sword]}]}
  strider: {WS: 3, BS: 3, S: 5, I: 3, A: 1, armour: 12/12/12, keywords: [walker],
    weapons: [fist, cannon]}
  brawler: {WS: 3, S: 5, I: 3, A: 1, armour: 12/12/12, keywords: [walker], weapons: [fist, fist]}
  suppressor: {<<: *man, I: 4, weapons: [dart]}
  lance first: {<<: *man, models: [{name: a, weapons: [lance]}, {name: b, weapons: [torch]}]}
  torch first: {<<: *man, models: [{name: b, weapons: [torch]}, {name: a, weapons: [lance]}]}
  carrier: {BS: 3, armour: 14/14/14, weapons: [stubber, cannon]}
"""
SHOOT, BOTH = {"shoot": True}, {"shoot": True, "melee": True}

# fmt: off
ATTACKS = [
    # 5e-house: these unit types are Relentless, and beasts are Fleet.
    *(("5e-house", f"R24 BS4 S4 [heavy, {kind}]", "T4", {"range": 20, "moved": True}, "attacks", 1)
      for kind in ("bike", "jetbike", "jet pack")),
    ("5e-house", "R24 BS4 S4 [assault, beast]", "T4", {"advanced": True}, "attacks", 1),
    ("7e", "R12-48 BS4 S5 [barrage]", "T4", {"range": 11}, "attacks", 0),
    ("7e", "R12-48 BS4 S5 [barrage]", "T4", {"range": 12}, "attacks", 1),
    # The Vortex of Doom is Perils on a failed test too. On three dice it needs three successes,
    # of which 7 in 27 hold two 6s. On six, 22 in 64 fail, and the rest are counted below.
    ("7e", "vortex of doom [psychic dice 3]", "T4", {}, "perils", 7 / 8 + 1 / 8 * 7 / 27),
    ("7e", "vortex of doom", "T4", {}, "perils",
     sum(sum(d > 3 for d in dice) < 3 or dice.count(6) > 1
         for dice in product(range(1, 7), repeat=6)) / 6**6),
    # A unit that is locked in combat does not shoot, and a tank is never locked.
    *((book, unit, "T4", {"engaged": True, "range": 20}, "attacks", 0)
      for book in ("7e", "5e-house") for unit in ("rifleman", "strider")),
    ("7e", "carrier", "T4", {"engaged": True, "range": 20}, "attacks", 3),
    # A Smash Attack hits on 3+, and at S10 glances or penetrates armour 13 on a re-rolled 3+.
    ("7e", "monster", "AV13", {"melee": True}, "wounds", 2 / 3 * 8 / 9),
    ("7e", "monster", "10x T4 WS4", {"melee": True}, "attacks", 4),
    # It slays a T5 hero outright 5 times in 9, where four blows slay him about once in ten.
    ("7e", "monster", "T5 W4 WS4", {"melee": True, "metric": "slain"}, "slain", 2 / 3 * 5 / 6),
    # The first weapon slays one of two 5 times in 9. The second then wounds on 3+, and not 4+.
    ("7e", "R24 BS4 S8 + R24 BS4 S4 [+1 strength: enemy below full]", "2x T4", {"range": 20},
       "slain", 5 / 9 + 2 / 3 * (5 / 9 * 4 / 6 + 4 / 9 * 3 / 6)),
    # The survivor is Fearless no longer, and fails Ld7 15 times in 36.
    ("7e", "BS4 S8", "2x T4 Ld7 [fearless: own models 2+]", {"morale": True}, "morale_failed",
     5 / 9 * 15 / 36),
    ("7e", "BS4 S8", "4x T4 Ld7 [fearless: own models 3+]", {"morale": True}, "morale_failed", 0),
    # A condition may ask about the weapon, or about the model that has the rule.
    *((book, f"BS4 S5 [+1 strength: {condition}]", "T4", {}, "wounds", 2 / 3 * wounds)
      for book in ("7e", "5e-house")
      for condition, wounds in (("attack strength 4+", 5 / 6), ("attack strength 6+", 4 / 6),
                                ("stronger", 5 / 6), ("weaker", 4 / 6))),
    ("7e", "BS4 S4 T4 [character] + BS4 S4 T4 [infantry]", "9x T4",
     {"with_": "reroll hits: own character"}, "hits", 8 / 9 + 2 / 3),
    # Into a close combat: not in 7e. Ld8 dares with 26/36, and half the shots meet 4+ cover.
    ("7e", "4x BS4 S4", "9x T4", {"target_engaged": True}, "attacks", 0),
    ("5e-house", "3x BS4 S4 T4 Ld8", "9x T4", {"target_engaged": True}, "slain", 26 / 36 * 1.5 / 6),
    ("5e-house", "2x BS4 S4 T4 Ld8", "2x T4", {"target_engaged": True}, "destroyed", 0),
    # A building: S10 penetrates AV9 always. A 6 fells it, or with a bulwark only a 7.
    ("7e", "BS4 S10", "AV9 HP4 [building]", {}, "destroyed", 2 / 3 / 6),
    ("7e", "BS4 S10 AP1", "AV9 HP4 [building, mighty bulwark]", {}, "destroyed", 2 / 3 * 2 / 6),
    # A 3 drops D6 hits at S6 on those inside, and a 4 or a 6 drops 2D6.
    ("7e", "BS4 S10", "AV9 HP4 [building] + 20x T4", {}, "passengers_slain",
     2 / 3 * 5 * 3.5 / 6 * 5 / 6),
    # Artillery
    ("7e", "12x WS4 S4 A1", f"{GUN} + 4x T3 W9 WS3 [infantry]", {}, "damage", 12 * 2 / 3 * 2 / 3),
    ("7e", "BS4 S4 AP2", f"T3 [infantry] + {GUN}", {}, "destroyed", 1 / 9),
    ("7e", "BS4 S4 AP2", f"T3 [artillery] + {GUN}", {}, "slain", 2 / 9),
    ("7e", "BS4 S9 AP2", f"{GUN} + T3", {"target_with": "gone to ground"}, "damage", 5 / 9),
    ("7e", "BS4 S9 AP2", f"T3 Ld7 [character] + {GUN}", {}, "leader_slain", 5 / 9),
    ("5e-house", "BS4 S4 AP2", f"{GUN} + 2x T3", {}, "damage", 2 / 3 * (1 / 6 + 2 / 3) / 2),
    ("5e-house", "BS4 S4 AP2", f"{GUN} + 2x T3", {}, "slain", 2 / 3 * 2 / 3 / 2),
    # Tank Hunters: 1-3 fails and 4 glances. A glance is re-rolled where that does better.
    ("7e", "BS4 S9 AP2 [tank hunters]", "AV13 HP3", {"metric": "exploded"}, "exploded", 5 / 81),
    ("7e", "BS4 S9 AP2 [tank hunters]", "AV13 HP1", {}, "destroyed", 2 / 3 * 3 / 4),
    # Gets Hot needs a 1, and then another.
    ("7e", "BS4 S7 T4 [gets hot, twin-linked]", "T4", {}, "self_slain", 1 / 36),
    ("7e", "BS2 S7 T4 [gets hot, master-crafted]", "T4", {}, "self_slain", 1 / 36),
    ("7e", "BS2 S7 T4 [gets hot, master-crafted, preferred enemy]", "T4", {}, "self_slain", 1 / 36),
    # Grounded on 1-2, and then S9 wounds on 2+, with no armour save.
    ("7e", "BS4 S8 AP2 [skyfire]", "T6 W4 Sv3+ [swooping]", {}, "damage", 5 / 9 * (1 + 5 / 18)),
    ("7e", "BS4 S8 AP2 [skyfire]", "T6 W4 [swooping]", {}, "grounded", 5 / 27),
    ("7e", "BS4 S5 [skyfire]", "T4 W4 [swooping]", {}, "destroyed", 4 / 9 * 5 / 18),
    # Soul Blaze: on 4+, two hits on average, which wound on 4+.
    ("7e", "BS4 S4 AP5 [soul blaze]", "10x T4", {}, "slain_after_fire", 1 / 3 + 1 / 3 / 2),
    # The fire picks one of two models. The hurt one needs one wound (17/24), the other two
    # (6/24), and three wounds (1/24) slay both.
    ("7e", "BS4 S4 [soul blaze]", "2x T4 W2", {}, "slain_after_fire", 1 / 6 * (18 + 7) / 48),
    ("7e", "BS4 S1 [blind]", "5x T9 I4", {}, "blinded", 2 / 3 * 2 / 6),
    ("7e", "BS4 S4 [blind]", "T4 I5 + T4 I2", {}, "blinded", 1 / 3 * 1 / 6 + 1 / 3 * 4 / 6),
    ("7e", "BS4 S1 [blind]", "5x T9 I9", {}, "blinded", 2 / 3 * 1 / 6),
    ("7e", "BS4 [psychic shriek]", "10x T9 Sv2+ Ld8", {"cover": True}, "slain", 2 / 3 * SHRIEK),
    ("7e", "BS4 [psychic shriek, nova]", "T9 W20 4++ Ld8", {}, "damage", SHRIEK / 2),
    # Purge Soul: two points ahead, the psyker loses only if outrolled by 3, in 6 ways of 36.
    ("7e", "BS4 S3 T4 Ld10 [purge soul]", "5x T9 Sv2+ Ld8", {"cover": True}, "slain", 20 / 36),
    ("7e", "BS4 S3 T4 Ld8 [purge soul]", "T4 4++ Ld8 + 3x T4 Ld10", {}, "slain", 2 / 3 * 21 / 72),
    ("7e", "BS4 S3 T4 Ld8 [purge soul, witchfire 1, focussed]",
     "3x T4 Ld2 + T4 Ld8 [character, no look out sir]",
     {"precision": True}, "leader_slain", 1 / 4 * 2 / 3 * 21 / 36),
    # Haemorrhage: a Toughness of 3 fails half its tests, and any fails on a 6.
    ("7e", "BS4 [haemorrhage]", "3x T3 Sv2+", {"cover": True}, "slain", 2 / 3 * 3 / 4 * 7 / 4),
    ("7e", "BS4 [haemorrhage]", "T8 W5", {}, "wounds", 2 / 3 * 2 / 6),
    ("7e", "BS4 [haemorrhage]", "2x T3 W2", {}, "damage", 2 / 3 * (1 + 1 / 4 * 1 / 2)),
    # Crush on T10: 7 and 8 need a 6, 9 a 5, and 10 a 4. AP1 to AP3 pierce a 3+ save.
    ("7e", "BS4 [crush]", "T10 Sv3+", {}, "slain", 4 / 9 * (11 / 6 + 4 / 3 + 3 / 2 + 3) / 36),
    # On AV14, 9 penetrates with a 6 and 10 with a 5. AP1 then explodes on 5+, and AP2 on a 6.
    ("7e", "BS4 [crush]", "AV14 HP3", {}, "exploded", 2 / 3 * (4 / 6 + 3 / 3 + 3) / 36 * 3 / 36),
    # 5e-house: an unsaved wound brings one test. A ward must be passed twice against its Perils.
    ("5e-house", PSYKER, "WS4 T4 W3", {}, "self_slain", 1 / 4 * 2 / 36),
    ("5e-house", PSYKER.replace("A1", "A1 4++"), "WS4 T4 W3", {}, "self_slain", 1 / 72 * 3 / 4),
    ("5e-house", PSYKER.replace("A1", "A2"), "WS4 T4 W3", {}, "perils", 7 / 16 * 2 / 36),
    # A squad's Force: two 6s, and then 1 to 4, or a 5 or 6 and a failed test at Ld10.
    ("7e", f"5x {KNIGHT}", POST, {}, "self_slain", PERILS),
    ("7e", f"5x {KNIGHT} W2", POST, {}, "self_slain", 1 / 36 * 1 / 6 * 3 / 36),
    ("7e", "brotherhood", POST, {}, "self_slain", 3 / 4 * PERILS + 1 / 4 * 1 / 36 * 1 / 6 * 3 / 36),
    # Dragged into the Warp, he leaves D6 hits at S6 AP1 on his friend.
    ("7e", f"{KNIGHT} + WS4 S1 T4 Sv2+", POST, {}, "self_slain",
     PERILS + DRAGGED * (1 - sum(6**-hits for hits in range(1, 7)) / 6)),
    # Only in a Warp Surge can he wound T9, on 2+ and with AP2. If slain, he cannot strike.
    ("7e", KNIGHT, "WS4 T9 Sv2+", {}, "slain", SURGE / 2 * 5 / 6),
    ("7e", KNIGHT, POST, {}, "attacks", 1 - PERILS),
    # Each of several psykers tests for himself.
    ("5e-house", f"2x {PSYKER}", "2x WS4 T4 W3", {}, "self_slain", 2 / 4 * 2 / 36),
    # The first miss is re-rolled, so only a 1 and then another overheats. The second gun is
    # guarded only if the first has hit.
    ("7e", "BS4 S7 T4 [gets hot, reroll one hit]", "T4", {}, "self_slain", 1 / 36),
    ("7e", "2x BS4 S7 T4 [gets hot, reroll one hit]", "T4", {}, "self_slain",
     1 / 36 + 2 / 3 / 36 + 1 / 3 / 6),
    # Of two shots, both misses are re-rolled. Of three, the third miss is not.
    ("7e", "A2 BS3 S4 [master-crafted, reroll one hit]", "T4", {}, "hits", 2 * 3 / 4),
    ("7e", "A3 BS3 S4 [master-crafted, reroll one hit]", "T4", {}, "hits", 3 * 3 / 4 - 1 / 16),
    ("5e-house", "BS4 S4 AP2 [reroll one wound]", f"{GUN} + 2x T3", {}, "damage",
     2 / 3 * (11 / 36 + 8 / 9) / 2),
    # Stomp: two on average. 2-5 is S6 AP4, and 6 removes. Wide apart, it covers one model.
    ("7e", "WS4 S1 [stomp]", "9x T6 Sv4+", {"spacing": 3}, "slain", 2 * (4 / 6 / 2 + 1 / 6)),
    ("7e", "WS4 S1 [gargantuan]", "T9 W9 [eternal warrior]",
     {}, "destroyed", 1 - (5 / 6 + 25 / 36 + 125 / 216) / 3),
    ("7e", "WS4 S1 [super-heavy walker]", "AV14 HP9",
     {}, "exploded", 1 - (5 / 6 + 25 / 36 + 125 / 216) / 3),
    ("7e", "WS4 S1 [stomp]", "AV14 HP9 [super-heavy]", {}, "damage", 0),
    # Chariots: D6 hits at S6; front armour in melee; the better of rider and chariot.
    ("7e", "WS3 S1 AV11 [chariot]", "9x T5", {"charged": True}, "slain", 3.5 * 2 / 3),
    ("7e", "WS4 S6", "WS5 AV11/11/10 HP2 [chariot]", {}, "damage", 1 / 2 * 2 / 6),
    ("7e", "WS4 S4", "WS5 T3 AV11 HP2 [chariot]", {}, "destroyed", 1 / 2 * 2 / 3),
    ("7e", "BS4 S4", "WS5 T3 AV11 HP2 [chariot]", {}, "destroyed", 0),
    ("7e", "BS4 S9", "T8 W3 AV10 HP1 [chariot]", {}, "destroyed", 0),
    ("7e", "BS4 S9", "AV10 HP3 [chariot]", {}, "immobilised", 0),
    # Passengers: a hit each, at S4 or, in a crash, S10 AP2. A flamer reaches them in the open.
    ("7e", "BS4 S10 AP1", f"AV10 [transport] + {SQUAD}", {}, "passengers_slain", 2 / 9 * 10 / 6),
    ("7e", "BS4 S10", f"AV10 HP1 [transport] + {SQUAD}",
     {"morale": True}, "passengers_pinned", 2 / 3 * 10 / 36),
    ("7e", "BS4 S10 [skyfire]", f"AV10 HP1 [transport, flyer] + {SQUAD}",
     {}, "passengers_slain", 2 / 3 * 50 / 6),
    ("7e", "R=template S4", f"AV14 [transport, open-topped] + {SQUAD}",
     {}, "passengers_slain", 3.5 / 6),
    ("5e-house", "R=template S4", f"AV14 [transport, open-topped] + {SQUAD}",
     {}, "passengers_slain", 3.5 / 3),
    # It hits on 2+, explodes on a 6 or, three over the armour, a 5. A 6 to wound rends.
    ("5e-house", "BS4 S10", f"AV10 [transport] + {SQUAD}",
     {}, "passengers_slain", 5 / 6 * 10 / 36 * 10 * 5 / 18),
    # Aimed at them, half the hits strike the passengers, who have a 4+ cover save.
    ("5e-house", "6x BS4 S4 AP5", "AV12 [transport, open-topped] + 9x T4",
     {"precision": True}, "passengers_slain", 6 * 5 / 6 / 2 / 2 / 2),
    ("7e", "BS4 S10 AP1", f"AV10 + {SQUAD} [embarked]", {}, "passengers_slain", 2 / 9 * 10 / 6),
    # Of those in reach, the best armed strike: both at S5, and then one at S3.
    ("7e", "mob [3 models in reach]", "9x T3 WS3", {}, "slain", 2 * 5 / 12 + 1 / 4),
    # Shooting, and then the charge, with its extra attack
    ("7e", "pistolier", "9x T3 WS3", BOTH, "slain", 1 / 2 * 5 / 6 + 2 / 4),
    ("7e", "rifleman", "9x T3 WS3", BOTH, "slain", 2 / 4),
    ("7e", "hothead", "9x T3 WS3", BOTH, "slain", 1 / 2 * 5 / 6 + 5 / 6 * 2 / 4),
    ("5e-house", "rider", "9x T3 WS3", BOTH, "slain", 2 / 4 + 2 / 4),
    # The shot wounds with 5/12, and Ld7 is then pinned with 15/36, and cannot use its grenades.
    ("7e", "suppressor", "9x T3 WS3 Ld7 [defensive grenades]",
     BOTH | {"morale": True}, "attacks", 2 + 5 / 12 * 15 / 36),
    # A pistol's S5 takes the place of one attack at S3.
    ("5e-house", "pistolier", "9x T3 WS3", {"melee": True}, "slain", 1 / 2 * 5 / 6),
    ("5e-house", "pistolier", "9x T3 WS3", {"charged": True}, "slain", 1 / 2 * 5 / 6 + 1 / 4),
]
FIGHTS = [
    # A target that is already locked fires no Overwatch, and does not slow a charge into cover.
    ("7e", MAN, "rifleman", {"overwatch": True, "range": 5, "target_engaged": True}, "self_attacks",
     1),
    *((book, "WS3 S3 T3 I4 A1 Ld7", MAN, {"charged": True, "cover": True, "target_engaged": True},
       "attacks", 2) for book in ("7e", "5e-house")),
    # Ld10 stands 33 times in 36. A Smash Attack penetrates on a 4+, or a re-rolled 1 or 2,
    # and with AP2 stops the tank on a 3, 5 or 6.
    ("7e", "AV13 [tank]", "monster [death or glory]", {"ram": True}, "slain",
     33 / 36 * (1 - (1 / 2 + 1 / 3 * 1 / 2) * 3 / 6)),
    # The quicker blow takes one wound of two a time in four. The hurt model then has more attacks,
    # and so has the enemy's slower one.
    *((book, first, second, {}, metric, expected) for book in ("7e", "5e-house")
      for first, second, metric, expected in (
          (MAN, "WS3 S3 T3 W2 I1 A1 Ld7 [+2 attacks: own below full]", "self_attacks", 1 + 2 / 4),
          (f"{MAN} + WS3 S3 T3 I2 A1 Ld7 [+2 attacks: enemy below full]",
           "WS3 S3 T3 W2 I1 A1 Ld7", "attacks", 2 + 2 / 4))),
    ("5e-house", PSYKER, "WS4 S1 T4 W3 I1 A1 Ld10", {}, "self_slain", 1 / 4 * 2 / 36),
    ("5e-house", "WS4 S1 T4 W3 I1 A1 Ld10", PSYKER, {}, "slain", 1 / 4 * 2 / 36),
    # Only the walker's fist can wound T9. The blow before it hits on 4+, and penetrates on a 6.
    # Of the six results, one destroys a weapon, and it has two.
    ("7e", "WS3 S7 T9 I5 A1 Ld10", "strider", {}, "self_slain", (1 - 1 / 12 / 6 / 2) * 4 / 12),
    # With two fists it has two attacks, and one once it has lost a fist. A lone
    # printed attack is never lost to being Stunned.
    ("7e", "WS3 S7 T9 I5 A1 Ld10", "brawler", {}, "self_attacks", 2 - 1 / 12 / 6),
    # There the attacker picks the fist, on a 3, and a 5 or 6 wrecks. A glance is at -2.
    # He may also fail his test for terrain, or be rent by the explosion.
    ("5e-house", "WS3 S7 T9 I5 A1 Ld10", "strider", {}, "self_slain",
     1 / 6 + 5 / 6 * ((1 - 1 / 12 * 3 / 6 - 1 / 12 * 1 / 6) * 4 / 12 + 1 / 12 * 1 / 6 * 1 / 6)),
    ("7e", f"5x {KNIGHT}", POST, {}, "self_slain", PERILS),
    ("7e", f"5x {KNIGHT} W2", POST, {}, "self_damage", PERILS + 1 / 36 * 1 / 6 * 3 / 36),
    ("7e", "brotherhood", POST, {}, "self_slain", 3 / 4 * PERILS + 1 / 4 * 1 / 36 * 1 / 6 * 3 / 36),
    # The blow hits on 4+ and wounds on 2+, unless a Warp Surge saves it on 3+.
    ("7e", KNIGHT.replace("T10", "T4"), "WS4 S6 T9 I5 Ld10", {}, "self_slain",
     PERILS + (1 - PERILS - SURGE * 2 / 3) * 5 / 12),
    ("7e", KNIGHT, "WS4 S1 T9 I1 Sv2+ Ld10", {}, "slain", SURGE / 2 * 5 / 6),
    # A walker's hull is lost to Perils, or to a blow that glances on 2+ and may meet its save.
    ("7e", "WS4 S1 I1 AV10 HP1 [walker, force, psychic dice 2]", "WS4 S8 T9 I5 Ld10",
     {}, "self_slain", PERILS + (1 - PERILS - SURGE * 2 / 3) * 5 / 12),
    ("7e", "WS4 S1 I4 AV14 [walker, force, psychic dice 2]", "WS4 S1 T9 I1 Ld10",
     {}, "slain", SURGE / 2 * 5 / 6),
    # Wounded first (1/4), he strikes with three more attacks. So does a walker that is glanced.
    *((book, "WS3 S3 T3 W2 I3 Ld7 [+3 attacks: damaged 1]", "WS3 S3 T9 I4 Ld7",
       {}, "attacks", 1 + 3 / 4) for book in ("7e", "5e-house")),
    ("7e", "WS3 S3 I3 AV10 HP2 [walker, +3 attacks: damaged 1]", "WS3 S4 T9 I4 Ld7",
     {}, "attacks", 1 + 3 / 12),
    # Force is cast again in his next turn, which is the third round.
    ("7e", KNIGHT, "WS4 S1 T10 W9 I1 [fearless, eternal warrior]",
     {"rounds": 3}, "self_slain", 1 - (1 - PERILS) ** 2),
    # Dangerous Terrain wounds on a 1.
    ("5e-house", BIKES, "AV14 [tank, moving]", {"charged": True}, "self_slain", 1),
    ("5e-house", f"{BIKES} Sv4+", "AV14 [tank, flat out]", {"charged": True}, "self_slain", 1 / 2),
    ("5e-house", BIKES, "AV14 [tank]", {"charged": True}, "self_slain", 0),
    ("5e-house", BIKES, "WS4 S1 I1 A1 AV14 [walker]", {"charged": True}, "self_slain", 1),
    ("7e", f"{BIKES} [bike]", "AV14 HP3", {"charged": True, "cover": True}, "self_slain", 1),
    ("7e", f"{BIKES} [jetbike]", "AV14 HP3", {"charge": 7, "cover": True}, "self_slain", 21 / 36),
    ("7e", f"{BIKES} [bike, skilled rider]", "AV14",
     {"charged": True, "cover": True}, "self_slain", 0),
    ("7e", f"{BIKES} W2 [bike]", "AV14 HP3", {"charged": True, "cover": True}, "self_slain", 0),
    ("7e", f"{BIKES} W2 [bike]", "AV14 HP3", {"charged": True, "cover": True}, "self_damage", 1),
    ("7e", f"{BIKES} [bike]", "AV14 HP3", {"charged": True, "cover": True}, "drawn", 1 - 6**-6),
    ("7e", "WS4 S1 I4 AV11 [chariot]", "AV14",
     {"charged": True, "cover": True}, "self_damage", 1 / 6),
    # Others pile in, so four strike back however many of ten have fallen to two blows.
    ("7e", "2x WS3 S3 T3 I4 Ld7", f"10x {MAN} [4 models in reach]",
     {}, "self_attacks", 4),
    ("7e", "mob [3 models in reach]", "9x WS3 S1 T3 I1 Ld7", {}, "slain", 2 * 5 / 12 + 1 / 4),
    ("7e", "5x WS3 S10 AP1 T3 I4 Ld7 [1 model in reach]", "AV10 HP9", {}, "self_slain", 4 / 27),
    # Concussive: he lives (3/4) and wounds (1/4), and next round they strike together.
    ("7e", "WS4 S4 T4 I1 Ld10 [concussive, fearless]", "WS4 S4 T4 I4 W2 [fearless]",
     {"rounds": 2}, "destroyed", 3 / 64),
    # One who is wounded before he strikes still does so, once.
    ("7e", "WS4 S4 T9 I5 [concussive, fearless]", "WS4 S4 T4 I4 W2 [fearless]",
     {}, "self_attacks", 1),
    ("7e", "WS4 S4 T9 I3 [concussive, fearless]", "WS4 S4 T4 I4 W2 [fearless]",
     {}, "self_attacks", 1),
    # The shot wounds with 5/12. If it has, his two blows come first, and fail with 9/16.
    ("7e", "stunner", "WS3 S3 T3 W2 I4 [fearless]", SHOOT, "self_attacks", 1 - 5 / 12 * 7 / 16),
    # An explosion: 3+ to hit, and AP1 explodes on 5+. Each of three men is wounded on 3+.
    ("7e", f"WS3 S10 AP1 T3 I4 Ld7 + 2x {MAN}", "AV10 HP9", {}, "self_slain", 2 / 9 * 2),
    ("5e-house", "WS3 S10 T3 I4 Ld7 Sv4+", "AV10",
     {}, "self_slain", 5 / 6 * 10 / 36 * (1 / 6 + 1 / 4)),
    # Challenges: he hits WS6 on 4+ and wounds T5 on 5+, where he would need 3+ and 3+.
    ("7e", "WS4 S4 T9 I4 [character, fearless]", f"5x {MAN} + WS6 S1 T5 I1 Ld9 [character]",
     {"challenge": True}, "leader_slain", 1 / 6),
    ("7e", "WS4 S4 T9 I4 [character, fearless]", f"5x {MAN} + WS6 S1 T5 I1 Ld9 [character]",
     {}, "slain", 4 / 9),
    # His excess wounds go on to the others, and nobody else can touch either duellist.
    ("7e", "WS4 S4 T9 I4 A3 [character, fearless]", f"5x {MAN} + WS6 S1 T5 I1 Ld9 [character]",
     {"challenge": True}, "slain", 3 / 6),
    ("7e", f"{POST} [character] + 2x WS4 S4 T9 I4 Ld9", f"{POST} [character] + 5x {MAN}",
     {"challenge": True}, "leader_slain", 0),
    ("7e", f"{POST} [character]", f"{MAN} [character, refuses challenges] + {MAN}",
     {"challenge": True}, "self_attacks", 1),
    ("7e", f"{POST} [character]", "WS3 S3 T9 I3 Ld7 [character, refuses challenges]",
     {"challenge": True}, "self_attacks", 1),
    # The first character falls with 5/12, and the second then takes up the challenge.
    ("7e", "WS3 S5 T9 I4 [character, fearless]",
     "WS3 S1 T3 I1 [character, fearless] + WS3 S1 T9 I1 [character] + 3x WS3 S1 T3 I1",
     {"challenge": True, "rounds": 2}, "slain", 5 / 12 + 7 / 12 * 5 / 12),
    # The book's example: at Initiative 5, he steps in for a comrade who has lived through a round.
    ("7e", "WS3 S5 T9 I4 [character, fearless]",
     "WS3 S1 T9 I5 [character, glorious intervention] + WS3 S1 T3 I1 [character, fearless]",
     {"challenge": True, "rounds": 2}, "slain", 5 / 12 + 7 / 12 * 1 / 6 * 5 / 12),
    # Concussed one time in four, he tests Initiative 1. Only in the duel can he wound anyone.
    ("7e", "WS3 S1 T5 I1 [character, fearless] + WS3 S7 T10 I2 [concussive, fearless]",
     "WS3 S5 T7 W3 I5 [character, glorious intervention] + WS3 S1 T7 I1 [character, fearless]",
     {"challenge": True, "rounds": 2}, "self_slain", (3 / 4 * 5 / 6 + 1 / 4 * 1 / 6) / 4),
    # Pinned, the target is struck first. It has two wounds, of which the shot has taken one.
    ("7e", "suppressor", "WS3 S1 T3 W2 I3 Ld7", SHOOT | {"cover": True},
     "self_attacks", 1 - 5 / 12 * 15 / 36 * 7 / 16),
    # The shot slays one of four with 5/12, and Ld7 then runs from the charge with 15/36.
    ("7e", "pistolier", f"4x {POST} [fearless]", SHOOT, "attacks", 3),
    ("7e", "pistolier", "4x WS3 S1 T3 I1 Ld7",
     {"shoot": True, "charge": 2}, "charged", 1 - 5 / 12 * 15 / 36),
    # Blinded (1/2 to hit, 5/6 to fail), WS1 hits WS3 on 5+.
    ("7e", "dazzler", "WS3 S1 T9 I1 [fearless]", SHOOT, "self_hits", 5 / 12 / 3 + 7 / 12 / 2),
    ("5e-house", POST, "carrier", {"overwatch": True, "range": 12}, "self_attacks", 2),
    # It Will Not Die heals after the second round, which is its own turn, on 5+.
    ("7e", "WS9 S9 T9 I4 [fearless]", "WS3 S1 T5 W9 I1 [fearless, it will not die]",
     {"rounds": 2}, "damage", 10 / 9),
    ("7e", "WS9 S9 T9 I4 [fearless]", "WS3 S1 T5 W9 I1 [fearless, it will not die]",
     {"rounds": 3}, "damage", 15 / 9 - 65 / 81 / 3),
    # A beaten Fearless unit (1/3) fails Ld7 with 15/36, and is then wounded on 3+.
    ("5e-house", "WS9 S4 T9 I4 Ld9", "WS3 S1 T4 W9 I1 Ld7 [fearless]",
     {"rounds": 2}, "damage", 2 / 3 + 1 / 3 * 15 / 36 / 9),
    # The books' own examples of a ram: S8 against armour 10 and S5 against 14; 2D6+3 against 10.
    ("7e", "AV14 HP4 [tank]", "AV10 HP3 [open-topped]",
     {"ram": True, "facing": "side"}, "wounds", 5 / 6),
    ("7e", "AV14 HP4 [tank]", "AV10 HP3 [open-topped]",
     {"ram": True, "facing": "side"}, "self_damage", 0),
    ("5e-house", "AV13", "AV12/10/10", {"ram": True, "facing": "side"}, "wounds", 21 / 36),
    ("5e-house", "AV13 [tank, dozer blade]", "AV12/10/10",
     {"ram": True, "facing": "side"}, "wounds", 30 / 36),
    ("5e-house", "AV13", "AV14", {"ram": True}, "self_immobilised", 1 / 6),
    ("7e", "AV14 HP9 [super-heavy]", "AV14 HP9", {"ram": True}, "exploded", 1 / 6),
    # Tank Shock. The book's hero has a melta bomb, and faces armour 13: 26/36 penetrates, and with
    # AP1 a Stunned, Immobilised or Explodes result is 4 of 6. An explosion cannot wound T9.
    ("7e", "AV13 HP3 [tank]", "5x T4 Ld8", {"ram": True}, "morale_failed", 10 / 36),
    ("7e", "AV13/11/10 HP3 [tank]", "4x T9 Ld9 + WS4 S8 AP1 T9 Ld9 [armourbane, death or glory]",
     {"ram": True}, "slain", 30 / 36 * (1 - 26 / 36 * 4 / 6)),
    ("7e", "AV13 HP3 [tank]", "5x BS4 S4 T4 Ld9 [death or glory]", {"ram": True}, "slain", 0),
    ("7e", "AV13 HP3 [tank]", "BS4 S8 T9 [artillery, death or glory] + 3x T9 [fearless]",
     {"ram": True}, "slain", 2 * (1 - 1 / 6 * 2 / 6)),
    ("7e", "AV14 HP9 [super-heavy]", "20x T4 Ld8", {"ram": True}, "slain", (14 + 7) / 6 * 5 / 6),
    ("5e-house", "AV12 [tank]", "9x T4 Sv4+ Ld8 [6 models in reach]",
     {"ram": True}, "slain", 13 / 36),
    # The walker penetrates on 5+, and then stops a tank on 5+. Otherwise its rear is rammed.
    ("5e-house", "AV14 [tank]", "WS4 S10 AV14/14/8 [walker, death or glory]",
     {"ram": True}, "wounds", 1 - 2 / 6 * 2 / 6),
]
# fmt: on


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    profiles = tmp_path_factory.mktemp("classic") / "units.yaml"
    profiles.write_text(UNITS)

    def answer(command, edition, *sides, **options):
        return command(*sides, edition=edition, profiles=[profiles], **{"exact": True} | options)

    return answer


@pytest.mark.parametrize(
    ("command", "edition", "first", "second", "options", "metric", "expected"),
    [(mathhammer.attack, *row) for row in ATTACKS] + [(mathhammer.fight, *row) for row in FIGHTS],
)
def test_a_rule_gives_its_hand_worked_figure(
    ask, command, edition, first, second, options, metric, expected
):
    solved = ask(command, edition, first, second, **options).metrics
    assert solved[metric].mean == pytest.approx(expected, abs=1e-9)
    sampled = ask(command, edition, first, second, exact=False, trials=20_000, **options).metrics
    assert sampled[metric].mean == pytest.approx(expected, abs=5 * sampled[metric].stderr + 1e-3)


def test_simultaneous_flames_reach_passengers_whichever_gun_is_listed_first(ask):
    truck = f"AV11 [transport, open-topped] + {SQUAD}"
    first, second = (
        ask(mathhammer.attack, "5e-house", unit, truck).metrics["passengers_slain"].mean
        for unit in ("lance first", "torch first")
    )
    assert first == pytest.approx(second)
    assert first > 3.5 / 3  # the flames alone: D6 wounds, against a 3+ save


def test_a_catastrophe_hits_a_lone_foe_as_often_as_a_dropped_marker_does(ask):
    # He stands 1.5" and half a base from the middle of the hull, and the marker is 10" across.
    pick, radius = random.Random(0), 25 / 25.4 / 2

    def is_hit():
        distance = (pick.random() > 1 / 3) * (pick.randint(1, 6) + pick.randint(1, 6))
        return abs(cmath.rect(distance, pick.random() * cmath.tau) - (1.5 + radius)) < 5 + radius

    solved = ask(mathhammer.fight, "7e", "WS3 S10 T3 I4 Ld7", "AV10 HP1 [super-heavy]").metrics
    dropped = sum(is_hit() for _ in range(20_000)) / 20_000
    assert solved["self_hits"].mean == pytest.approx(2 / 3 * dropped, abs=0.01)


@pytest.mark.parametrize(
    ("first", "second", "options", "step"),
    [
        (f"{MAN} [character]", f"{MAN} [character] + {MAN}", {"challenge": True}, "in a challenge"),
        ("WS3 S10 AP1 T3 I4 Ld7", "AV10", {}, "if it explodes"),
        (f"{MAN} [bike]", MAN, {"charged": True, "cover": True}, "a charge into cover"),
        (f"{MAN} [stomp]", MAN, {}, "Stomp table"),
        (f"{MAN} [soul blaze]", MAN, {}, "burns as the turn ends"),
        ("AV14 [tank]", "AV10", {"ram": True}, "half of armour 14"),
        ("AV11 [tank]", "BS4 S8 T4 Ld8 [death or glory]", {"ram": True}, "run over"),
        (f"{MAN} [force, psychic dice 2]", f"2x {MAN}", {}, "Warp Surge"),
        (f"{MAN} [force, psychic dice 2]", f"2x {MAN}", {}, "Dragged into the Warp"),
        ("suppressor", f"2x {MAN}", {"shoot": True, "cover": True}, "at a pinned target"),
        ("brawler", "WS3 S7 T9 I5 Ld10", {}, "with 1 fist destroyed"),
        (
            f"{MAN} [character]",
            f"{MAN} [character] + {MAN} [character, glorious intervention]",
            {"challenge": True, "rounds": 2},
            "Glorious Intervention",
        ),
    ],
)
def test_a_rule_is_explained_and_not_called_idle(ask, first, second, options, step):
    result = ask(mathhammer.fight, "7e", first, second, **options)
    assert step in str(result.to_dict())
    assert [said for said in result.not_applied if "no weapons" not in said] == []


@pytest.mark.parametrize(
    ("edition", "first", "second", "options", "message"),
    [
        ("7e", "AV12", "AV10", {"ram": True}, "it is no tank"),
        ("7e", MAN, "AV12 [tank]", {"ram": True}, "needs a single vehicle"),
        ("5e-house", "AV12", MAN, {"ram": True}, "it is no tank"),
        ("7e", "knight", MAN, {"ram": True}, "a walker is no tank"),
        ("7e", "AV13 [tank, immobilised]", MAN, {"ram": True}, "it is immobilised"),
        ("7e", "AV13 [tank]", MAN, {"ram": True, "target_engaged": True}, "locked in combat"),
        ("7e", "AV12 [tank]", "5x T4", {"ram": True}, "needs a Leadership"),
        ("7e", "AV12 [tank]", "T6 W4 Ld9 [swooping]", {"ram": True}, "Swooping"),
        ("7e", "AV12 [tank]", "AV10", {"ram": True, "rounds": 2}, "one collision"),
        ("5e-house", MAN, MAN, {"challenge": True}, "has no challenges"),
        ("7e", f"{GUN} + {MAN}", MAN, {"charged": True}, "cannot charge"),
    ],
)
def test_what_the_rules_forbid_is_refused(ask, edition, first, second, options, message):
    with pytest.raises(InputError, match=message):
        ask(mathhammer.fight, edition, first, second, **options)


BUNKER, HERO = f"AV14 HP4 [building] + {SQUAD}", "WS3 S3 T3 W2 I3 A1 Ld7 [character]"
# fmt: off
SAID = [
    (mathhammer.attack, "flamer", BUNKER, {}, "no Fire Point"),
    (mathhammer.attack, "BS4 S10 AP1", BUNKER, {}, "Total Collapse, a hit"),
    (mathhammer.attack, "BS4 S10 AP1", BUNKER, {}, "occupants slain by a Partial Collapse"),
    (mathhammer.attack, "BS4 S8 + BS4 S4 [+1 strength: enemy below full]", "2x T4", {},
     "wound, after 1 slain"),
    (mathhammer.attack, "2x psyker", "T4", {}, "the least hurt suffers Perils"),
    (mathhammer.attack, "BS4 S7 [gets hot, reroll one hit]", "T4",
     {"with_": "reroll one hit: ranged"}, "only one guards against Gets Hot"),
    (mathhammer.fight, f"6x {HERO}", HERO, {"challenge": True, "rounds": 4}, "first few may duel"),
    (mathhammer.fight, MAN, "dreadnought", {}, "may choose to flee"),
    (mathhammer.fight, f"WS3 S10 T3 I4 Ld7 + {MAN}", "AV10 HP1 [super-heavy]", {},
     "fall in the order listed"),
    (mathhammer.fight, "AV13 [tank]", "dreadnought [death or glory]", {"ram": True},
     "may not try it against a ram"),
    (mathhammer.fight, "captain [glorious intervention] + psyker", "captain",
     {"challenge": True, "rounds": 3}, "hit, in another challenge"),
]
# fmt: on


@pytest.mark.parametrize(("command", "first", "second", "options", "words"), SAID)
def test_what_shapes_a_figure_is_said_beside_it(ask, command, first, second, options, words):
    assert words in str(ask(command, "7e", first, second, **options).to_dict())
