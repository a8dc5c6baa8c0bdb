# Worked answers, rounded to six places.
edition: 7e
tolerance: 0.000002
cases:
- name: BS5
  attacker: 10x BS5 S4 AP5
  target: 10x T4 W1 Sv3+
  expect: {hits: 8.333333, slain: 1.388889}
- name: BS6
  attacker: 10x BS6 S4 AP5
  target: 10x T4 W1 Sv3+
  expect: {hits: 8.611111, slain: 1.435185}
- name: BS7
  attacker: 10x BS7 S4 AP5
  target: 10x T4 W1 Sv3+
  expect: {hits: 8.888889, slain: 1.481481}
- name: BS8
  attacker: 10x BS8 S4 AP5
  target: 10x T4 W1 Sv3+
  expect: {hits: 9.166667, slain: 1.527778}
- name: BS9
  attacker: 10x BS9 S4 AP5
  target: 10x T4 W1 Sv3+
  expect: {hits: 9.444444, slain: 1.574074}
- name: BS10
  attacker: 10x BS10 S4 AP5
  target: 10x T4 W1 Sv3+
  expect: {hits: 9.722222, slain: 1.620370}
- name: twin-linked replaces the second try of BS7
  attacker: 10x BS7 S4 AP5 [twin-linked]
  target: 10x T4 W1 Sv3+
  expect: {hits: 9.722222, slain: 1.620370}
- name: snap shots at BS7
  attacker: 10x BS7 S4 AP5 [snap shots]
  target: 10x T4 W1 Sv3+
  expect: {hits: 1.666667, slain: 0.277778}
- name: rapid fire and gets hot
  attacker: R24 BS4 S7 AP2 T4 W1 Sv3+ [rapid fire, gets hot]
  target: 5x T4 W1 Sv2+ 5++
  range: 10
  expect: {attacks: 2.000000, self_slain: 0.108025, slain: 0.740741}
- name: twin-linked gets hot
  attacker: R24 BS4 S7 AP2 T4 W1 Sv3+ [rapid fire, gets hot, twin-linked]
  target: 5x T4 W1 Sv2+ 5++
  range: 10
  expect: {self_slain: 0.018433, slain: 0.987654}
- name: rending against an invulnerable save
  attacker: A4 BS4 S6 AP4 [rending]
  target: 10x T4 Sv2+ 5++
  expect: {slain: 0.592593}
- name: rending against power armour
  attacker: A4 BS4 S6 AP4 [rending]
  target: 10x T4 Sv3+
  expect: {slain: 1.037037}
- name: rending where the chart cannot wound
  attacker: A4 BS4 S6 AP4 [rending]
  target: 10x T10 Sv3+
  expect: {slain: 0.444444}
- name: rending against armour
  attacker: A4 BS4 S6 AP4 [rending]
  target: AV13 HP3 [weapons 2]
  expect: {wounds: 0.444444, damage: 0.445015}
- name: one rending shot penetrates
  attacker: BS4 S6 AP4 [rending]
  target: AV13 HP3
  expect: {penetrated: 0.074074}
- name: feel no pain
  attacker: 10x BS4 S7 AP4
  target: 3x T4 W3 Sv3+ 5+++
  expect: {damage: 1.234568, slain: 0.116591, destroyed: 0.000000}
- name: instant death
  attacker: 10x BS4 S8 AP4
  target: 3x T4 W3 Sv3+ 5+++
  expect: {damage: 5.180379, slain: 1.726793, destroyed: 0.277974}
- name: eternal warrior
  attacker: 10x BS4 S8 AP4
  target: 3x T4 W3 Sv3+ 5+++ [eternal warrior]
  expect: {damage: 1.851852, slain: 0.282238, destroyed: 0.000002}
- name: armour beats cover
  attacker: 9x BS4 S6 AP4
  target: 10x T4 W1 Sv3+ 5++ [cover 4+]
  expect: {slain: 1.666667}
- name: cover beats the invulnerable save
  attacker: 9x BS4 S6 AP3
  target: 10x T4 W1 Sv3+ 5++ [cover 4+]
  expect: {slain: 2.500000}
- name: ignores cover
  attacker: 9x BS4 S6 AP3 [ignores cover]
  target: 10x T4 W1 Sv3+ 5++ [cover 4+]
  expect: {slain: 3.333333}
- name: cover is 2+ at best
  attacker: 9x BS4 S6 AP3
  target: 10x T4 W1 Sv3+ 5++ [cover 4+, stealth, shrouded]
  expect: {slain: 0.833333}
# Shrouded is 5+ in the open and Stealth makes it 4+: 9 x 2/3 x 5/6 x 1/2.
- name: stealth and shrouded in the open
  attacker: 9x BS4 S6 AP3
  target: 10x T4 W1 Sv3+ 5++ [stealth, shrouded]
  expect: {slain: 2.500000}
- name: leader closest, without look out sir
  attacker: A8 BS4 S4 AP5
  target: T4 W2 Sv2+ [character, no look out sir] + 4x T3 W1 Sv5+
  expect: {slain: 0.226796, leader_slain: 0.113959}
- name: leader closest, look out sir on 4+
  attacker: A8 BS4 S4 AP5
  target: T4 W2 Sv2+ [character] + 4x T3 W1 Sv5+
  expect: {slain: 1.807550, leader_slain: 0.033531}
- name: leader closest, look out sir on 2+
  attacker: A8 BS4 S4 AP5
  target: T4 W2 Sv2+ [independent character] + 4x T3 W1 Sv5+
  expect: {slain: 2.799464, leader_slain: 0.006517}
- name: leader furthest
  attacker: A8 BS4 S4 AP5
  target: 4x T3 W1 Sv5+ + T4 W2 Sv2+ [character]
  expect: {slain: 3.207241, leader_slain: 0.003179}
- name: one melta at half range
  attacker: R12 BS4 S8 AP1 [melta]
  target: AV13 HP3 [weapons 2]
  range: 5
  expect: {wounds: 0.555556, destroyed: 0.160494}
- name: three meltas at half range
  attacker: 3x R12 BS4 S8 AP1 [melta]
  target: AV13 HP3 [weapons 2]
  range: 5
  expect: {destroyed: 0.478586, exploded: 0.408341, damage: 2.068892}
- name: one melta beyond half range
  attacker: R12 BS4 S8 AP1 [melta]
  target: AV13 HP3 [weapons 2]
  range: 10
  expect: {wounds: 0.222222, destroyed: 0.037037}
- name: three meltas beyond half range
  attacker: 3x R12 BS4 S8 AP1 [melta]
  target: AV13 HP3 [weapons 2]
  range: 10
  expect: {destroyed: 0.114198, exploded: 0.107047, damage: 0.837106}
- name: one melta against an open top
  attacker: R12 BS4 S8 AP1 [melta]
  target: AV13 HP3 [weapons 2, open-topped]
  range: 5
  expect: {wounds: 0.555556, destroyed: 0.240741}
- name: three meltas against an open top
  attacker: 3x R12 BS4 S8 AP1 [melta]
  target: AV13 HP3 [weapons 2, open-topped]
  range: 5
  expect: {destroyed: 0.602093, exploded: 0.562306, damage: 2.239953}
- name: one melta against cover
  attacker: R12 BS4 S8 AP1 [melta]
  target: AV13 HP3 [weapons 2, cover 4+]
  range: 5
  expect: {wounds: 0.555556, destroyed: 0.080247}
- name: three meltas against cover
  attacker: 3x R12 BS4 S8 AP1 [melta]
  target: AV13 HP3 [weapons 2, cover 4+]
  range: 5
  expect: {destroyed: 0.233134, exploded: 0.221939, damage: 1.170606}
- name: destroyer against a monster
  attacker: A2 BS4 SD AP2
  target: T6 W6 Sv3+ 4++ 5+++
  expect: {destroyed: 0.215364, damage: 2.049383}
- name: destroyer against Toughness 5
  attacker: A2 BS4 SD AP2
  target: T5 W4 Sv3+ 4++ 5+++
  expect: {destroyed: 0.555556, damage: 2.222222}
- name: destroyer against a vehicle
  attacker: A2 BS4 SD AP2
  target: AV13 HP4 4++ [weapons 2]
  expect: {destroyed: 0.297516, damage: 1.713611}
- name: destroyer against a super-heavy
  attacker: A2 BS4 SD AP2
  target: AV13 HP9 4++ [super-heavy]
  expect: {destroyed: 0.166480, damage: 2.745339}
- name: small blast
  attacker: BS4 S4 AP6 [blast]
  target: 10x T3 W1 Sv5+
  formation: -3.5,0 -1.75,0 0,0 1.75,0 3.5,0 -3.5,1.75 -1.75,1.75 0,1.75 1.75,1.75 3.5,1.75
  base: 25mm
  aim: "0,0"
  expect: {hits: 2.516807, slain: 1.118581}
- name: twin-linked blast keeps an arrow that does not move it
  attacker: BS4 S4 AP6 [blast, twin-linked]
  target: 10x T3 W1 Sv5+
  formation: -3.5,0 -1.75,0 0,0 1.75,0 3.5,0 -3.5,1.75 -1.75,1.75 0,1.75 1.75,1.75 3.5,1.75
  base: 25mm
  aim: "0,0"
  expect: {hits: 3.176004}
- name: the chargers' blows
  attacker: 5x WS5 S4 T4 W1 I4 A1 Ld8 Sv3+ [two weapons]
  target: 10x WS2 S3 T3 W1 I3 A1 Ld7 Sv5+
  melee: true
  charged: true
  expect: {attacks: 15.000000, unsaved: 4.444444, slain: 4.443759, destroyed: 0.003300}
- name: one blow back, at more than twice its skill
  attacker: WS2 S3 T3 W1 I3 A1 Ld7 Sv5+
  target: 5x WS5 S4 T4 W1 I4 A1 Ld8 Sv3+
  melee: true
  expect: {slain: 0.037037}
- name: one round of melee, with Morale and the Sweeping Advance
  attacker: 5x WS5 S4 T4 W1 I4 A1 Ld8 Sv3+ [two weapons]
  target: 10x WS2 S3 T3 W1 I3 A1 Ld7 Sv5+
  fight: true
  charged: true
  expect:
    slain: 4.443759
    self_slain: 0.205787
    won: 0.982066
    drawn: 0.014724
    morale_failed: 0.868499
    swept: 0.627249  # 13/18 of those that flee
    destroyed: 0.630549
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
