# Common weapons for the 5th edition house rules, which print none. The figures are typical and
# unofficial. Skill, and a melee weapon's attacks and Strength, come from the bearer.
format: 1
edition: 5e-house

weapons:
  lasgun: R24 S3 AP- [rapid fire]
  boltgun: R24 S4 AP5 [rapid fire]
  bolt pistol: R12 S4 AP5 [pistol]
  storm bolter: R24 A2 S4 AP5 [assault]
  sniper rifle: R36 S3 AP6 [heavy, sniper]
  flamer: R=template S4 AP5 [assault]
  meltagun: R12 S8 AP1 [assault, melta]
  plasma gun: R24 S7 AP2 [rapid fire, gets hot]
  heavy bolter: R36 A3 S5 AP4 [heavy]
  assault cannon: R24 A4 S6 AP4 [heavy, rending]
  autocannon: R48 A2 S7 AP4 [heavy]
  lascannon: R48 S9 AP2 [heavy]
  missile launcher:
    modes:
      frag: R48 S4 AP6 [heavy, blast]
      krak: R48 S8 AP3 [heavy]
  battle cannon: R72 S8 AP3 [ordnance, large blast]
  close combat weapon: {range: melee, S: user}
  power sword: {range: melee, S: user, abilities: [power weapon]}
  power fist: {range: melee, S: x2, abilities: [power weapon, specialist weapon, unwieldy]}
  thunder hammer: {range: melee, S: x2, abilities: [power weapon, specialist weapon, unwieldy, concussive]}
  lightning claw: {range: melee, S: user, abilities: [power weapon, specialist weapon, shred]}
  dreadnought close combat weapon: {range: melee, S: x2, abilities: [power weapon]}
