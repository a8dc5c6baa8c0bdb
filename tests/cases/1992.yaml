# Exact answers, rounded to six places, under the readings in docs/rules/1992.md.
edition: 1992
tolerance: 0.000002
cases:
- name: short range
  attacker: 10x R12/24 BS4 Acc+1/0 S4 AP-1 D1
  target: 10x T4 Sv4+ W1
  range: 10
  expect: {unsaved: 2.777778, slain: 2.777778}
- name: long range
  attacker: 10x R12/24 BS4 Acc+1/0 S4 AP-1 D1
  target: 10x T4 Sv4+ W1
  range: 18
  expect: {unsaved: 2.222222, slain: 2.222222}
- name: hard cover
  attacker: 10x R12/24 BS4 Acc+1/0 S4 AP-1 D1
  target: 10x T4 Sv4+ W1 [hard cover]
  range: 10
  expect: {unsaved: 1.666667}
- name: a 1 still misses
  attacker: 10x R12/24 BS6 Acc+1/0 S4 AP-1 D1
  target: 10x T4 Sv4+ W1
  range: 10
  expect: {unsaved: 2.777778}
- name: damage dice, lost surplus and two saves
  attacker: R6/12 BS4 Acc+1/0 S8 AP-4 D=D6
  target: 2x T5 Sv2+ W3 [storm shield]
  range: 5
  # 875/648 before capping, less 625/648
  expect: {unsaved: 0.385802, damage: 0.964506, slain: 0.257202, wasted: 0.385802}
- name: a hurt model is finished first
  attacker: 2x R6/12 BS4 Acc+1/0 S8 AP-4 D=D6
  target: 2x T5 Sv2+ W3 5++
  range: 5
  # 875/324 before capping, less 7086875/3779136
  expect: {damage: 1.875263, slain: 0.526807, wasted: 0.825354}
- name: sustained fire at a target that never dies
  attacker: R12/24 BS4 Acc+1/0 S4 AP-1 D1 [sustained fire]
  target: T4 Sv4+ W60
  range: 18
  expect: {attacks: 1.571429, wounds: 0.571429, unsaved: 0.380952, damage: 0.380952, jammed: 0.095238}
- name: sustained fire gets a wound through 8 times in 31
  attacker: R12/24 BS4 Acc+1/0 S4 AP-1 D1 [sustained fire]
  target: T4 Sv4+ W1
  range: 18
  expect: {destroyed: 0.258065}
- name: frag missile
  attacker: R20/72 BS4 S4 AP-1 D1 [blast 2]
  target: 5x T4 Sv6+ W1
  range: 24
  formation: 0,0 1.2,0 -1.2,0 0,2 3,0
  base: 1in
  aim: 0,0
  expect: {hits: 2.562052, slain: 1.281026}
- name: frag missile that cannot hit
  attacker: R20/72 BS4 S4 AP-1 D1 [blast 2, -7 to hit]
  target: 5x T4 Sv6+ W1
  range: 24
  formation: 0,0 1.2,0 -1.2,0 0,2 3,0
  base: 1in
  aim: 0,0
  expect: {hits: 0.686156}
- name: flamer and burning
  attacker: R=template S4 AP-2 D1 [covers 2, partly covers 1]
  target: 5x T4 Sv4+ W1
  expect: {hits: 2.5, slain: 1.041667, slain_after_fire: 1.534347}
# The shots below hit on 2+, so each is 5/6 of the chance that a hit penetrates.
- name: lascannon on armour 18
  attacker: BS5 S9 AP-6 D=2D6
  target: AV18
  expect: {penetrated: 0.617284}  # 20/27
- name: krak missile on armour 18
  attacker: BS5 S8 AP-6 D=D10
  target: AV18
  expect: {penetrated: 0.375}  # 9/20
- name: meltagun on armour 18
  attacker: BS5 S8 AP-4 D=D6
  target: AV18
  expect: {penetrated: 0.138889}  # 1/6
- name: boltgun on armour 18
  attacker: BS5 S4 AP-1 D1
  target: AV18
  expect: {penetrated: 0.0}
- name: krak grenade in melee
  attacker: krak grenade
  target: AV18
  melee: true
  expect: {hits: 1.0, penetrated: 0.027778}
- name: krak grenade in melee on a stationary vehicle
  attacker: krak grenade
  target: AV18 [stationary]
  melee: true
  expect: {hits: 1.0, penetrated: 0.375}
# A charging marine with two dice, against an ork.
- name: hand-to-hand
  fight: true
  attacker: WS4 I4 A2 S4 AP-1 T4 Sv4+ W1
  target: WS3 I2 A1 S3 T4 Sv6+ W1
  charged: true
  # 97/108, 83/27, 41/216, 13391/18432 and 47017/1679616
  expect: {won: 0.898148, hits: 3.074074, self_hits: 0.189815, destroyed: 0.726508,
           self_destroyed: 0.027993}
- name: hand-to-hand with a parry
  fight: true
  attacker: WS4 I4 A2 S4 AP-1 T4 Sv4+ W1 [parry]
  target: WS3 I2 A1 S3 T4 Sv6+ W1
  charged: true
  # 203/216, 205/54, 47/432, 29773/36864 and 54361/3359232
  expect: {won: 0.939815, hits: 3.796296, self_hits: 0.108796, destroyed: 0.807644,
           self_destroyed: 0.016183}
- name: hand-to-hand against the die and the point of a second opponent
  fight: true
  attacker: WS4 I4 A2 S4 AP-1 T4 Sv4+ W1 [parry]
  target: WS3 I2 A1 S3 T4 Sv6+ W1 [+1 attacks, +1 skill]
  charged: true
  # 6529/7776, 4553/1944, 413/1296 and 105689/165888
  expect: {won: 0.839635, hits: 2.342078, self_hits: 0.318673, destroyed: 0.637111,
           self_destroyed: 0.046273}
