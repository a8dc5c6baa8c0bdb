# Worked answers, rounded to six places.
edition: 5e-house
tolerance: 0.000002
cases:
- name: rapid fire, stationary
  attacker: 10x R24 BS4 S4 AP5 [rapid fire]
  target: 8x T4 Sv3+ Ld8
  morale: true
  range: 20
  stationary: true
  expect: {attacks: 20.000000, unsaved: 2.222222, slain: 2.222065, morale_failed: 0.185581, suppressed: 0.092791}
- name: rapid fire, moved
  attacker: 10x R24 BS4 S4 AP5 [rapid fire]
  target: 8x T4 Sv3+ Ld8
  morale: true
  range: 20
  moved: true
  expect: {attacks: 10.000000, unsaved: 1.111111, slain: 1.111111, morale_failed: 0.085311, suppressed: 0.042656}
- name: rapid fire, moved, at point blank
  attacker: 10x R24 BS4 S4 AP5 [rapid fire]
  target: 8x T4 Sv3+ Ld8
  morale: true
  range: 5
  moved: true
  expect: {attacks: 20.000000, unsaved: 2.777778, slain: 2.776875, morale_failed: 0.218786, suppressed: 0.109393}
- name: BS3
  attacker: BS3 S4 AP-
  target: T4 Sv3+
  expect: {hits: 0.500000}
- name: BS3, -2 to hit
  attacker: BS3 S4 AP- [-2 to hit]
  target: T4 Sv3+
  expect: {hits: 0.166667}
- name: BS5, +1 to hit
  attacker: BS5 S4 AP- [+1 to hit]
  target: T4 Sv3+
  expect: {hits: 0.833333}
- name: BS2, -2 to hit
  attacker: BS2 S4 AP- [-2 to hit]
  target: T4 Sv3+
  expect: {hits: 0.000000}
- name: BS6
  attacker: BS6 S4 AP-
  target: T4 Sv3+
  expect: {hits: 0.861111}
- name: BS7
  attacker: BS7 S4 AP-
  target: T4 Sv3+
  expect: {hits: 0.888889}
- name: BS7, -1 to hit
  attacker: BS7 S4 AP- [-1 to hit]
  target: T4 Sv3+
  expect: {hits: 0.722222}
- name: BS3, -1 to hit, twin-linked
  attacker: BS3 S4 AP- [-1 to hit, twin-linked]
  target: T4 Sv3+
  expect: {hits: 0.555556}
- name: BS7, twin-linked
  attacker: BS7 S4 AP- [twin-linked]
  target: T4 Sv3+
  expect: {hits: 0.972222}
- name: armour, then feel no pain
  attacker: 4x BS4 S4 AP5
  target: 3x T4 W2 Sv4+ [cover 5+, feel no pain]
  range: 18
  expect: {damage: 0.333333, slain: 0.037230}
- name: cover, then feel no pain
  attacker: 4x BS4 S5 AP4
  target: 3x T4 W2 Sv4+ [cover 5+, feel no pain]
  range: 18
  expect: {damage: 0.592593, slain: 0.107602}
- name: short of instant death
  attacker: 4x BS4 S7 AP4
  target: 3x T4 W2 Sv4+ [cover 5+, feel no pain]
  range: 18
  expect: {damage: 0.740741, slain: 0.159660}
- name: AP2 denies feel no pain
  attacker: 4x BS4 S7 AP2
  target: 3x T4 W2 Sv4+ [cover 5+, feel no pain]
  range: 18
  expect: {damage: 1.481481, slain: 0.491870}
- name: instant death
  attacker: 4x BS4 S8 AP3
  target: 3x T4 W2 Sv4+ [cover 5+, feel no pain]
  range: 18
  expect: {damage: 2.925329, slain: 1.462665}
- name: no gambling
  attacker: 6x BS4 S4 AP5
  target: 9x T4 Sv3+ + T4 Sv3+ [character]
  range: 18
  expect: {slain: 0.666667, leader_slain: 0.000000}
- name: 6s are gambled at the sergeant
  attacker: 6x BS4 S4 AP5
  target: 9x T4 Sv3+ + T4 Sv3+ [character]
  range: 18
  precision: true
  expect: {slain: 0.583743, leader_slain: 0.139299}
- name: an independent character gambles every wound
  attacker: A6 BS4 S4 AP5 [independent character]
  target: 9x T4 Sv3+ + T4 Sv3+ [character]
  range: 18
  precision: true
  expect: {slain: 0.369830, leader_slain: 0.369830}
- name: blast drift at BS2
  attacker: BS2 S4 AP- [large blast]
  target: 5x T4 Sv3+
  formation: "0,0 1.2,0 -1.2,0 0,2.2 3.5,0"
  base: 1in
  aim: "0,0"
  expect: {hits: 2.053384}
- name: blast drift at BS3
  attacker: BS3 S4 AP- [large blast]
  target: 5x T4 Sv3+
  formation: "0,0 1.2,0 -1.2,0 0,2.2 3.5,0"
  base: 1in
  aim: "0,0"
  expect: {hits: 2.720051}
- name: blast drift at BS4
  attacker: BS4 S4 AP- [large blast]
  target: 5x T4 Sv3+
  formation: "0,0 1.2,0 -1.2,0 0,2.2 3.5,0"
  base: 1in
  aim: "0,0"
  expect: {hits: 3.367413}
- name: blast drift at BS5
  attacker: BS5 S4 AP- [large blast]
  target: 5x T4 Sv3+
  formation: "0,0 1.2,0 -1.2,0 0,2.2 3.5,0"
  base: 1in
  aim: "0,0"
  expect: {hits: 3.894074}
- name: a lascannon at a tank
  attacker: R48 BS4 S9 AP2
  target: AV12 [tank, weapons 2]
  range: 24
  expect: {wounds: 0.555556, shaken: 0.208333, stunned: 0.092593, weapon_destroyed: 0.092593, immobilised: 0.069444, exploded: 0.023148, destroyed: 0.092593}
- name: a melta at a tank
  attacker: R12 BS4 S8 AP1 [melta]
  target: AV12 [tank, weapons 2]
  range: 5
  expect: {wounds: 0.763889, shaken: 0.069444, stunned: 0.127315, weapon_destroyed: 0.127315, immobilised: 0.127315, exploded: 0.196759, destroyed: 0.312500}
- name: blows at a character who does not parry
  attacker: 4x WS4 S4 T4 W1 I5 A1 Sv6+
  target: WS5 S4 T4 W2 I4 A3 Sv3+ [character]
  melee: true
  expect: {hits: 2.000000, damage: 0.331115, destroyed: 0.037182}
- name: a lone character with no parry
  attacker: 4x WS4 S4 T4 W1 I5 A1 Sv6+
  target: WS5 S4 T4 W2 I4 A3 Sv3+
  fight: true
  expect: {hits: 2.000000, damage: 0.331115, destroyed: 0.037182, self_slain: 0.802349}
- name: a lone character with one parry
  attacker: 4x WS4 S4 T4 W1 I5 A1 Sv6+
  target: WS5 S4 T4 W2 I4 A3 Sv3+ [parry 1]
  fight: true
  expect: {hits: 1.531250, damage: 0.253954, destroyed: 0.024378, self_slain: 0.542012}
- name: a lone character with two parries
  attacker: 4x WS4 S4 T4 W1 I5 A1 Sv6+
  target: WS5 S4 T4 W2 I4 A3 Sv3+ [parry 2]
  fight: true
  expect: {hits: 1.187500, damage: 0.197217, destroyed: 0.015516, self_slain: 0.273468}
- name: one hit re-rolled, for two lines
  attacker: BS3 S4 AP- + BS3 S5 AP-
  target: 5x T4 W1
  with: [reroll one hit]
  expect: {hits: 1.375000}  # 1 + 3/4 x 1/2
- name: one wound re-rolled, which may rend
  attacker: 2x BS3 S4 AP- [rending, reroll one wound]
  target: 5x T4 W1 Sv3+
  # A shot fails to wound with 1/4, so 1/2 + 7/16 x 1/2 wounds. 1/3 rend: 5/9 are unsaved.
  expect: {wounds: 0.718750, slain: 0.399306}
