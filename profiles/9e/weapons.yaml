# Common weapons for 9th edition. The figures are typical and unofficial. Skill, and a melee
# weapon's attacks and Strength, come from the bearer.
format: 1
edition: 9e

weapons:
  lasgun: R24 A1 S3 AP0 D1 [rapid fire]
  boltgun: R24 A1 S4 AP0 D1 [rapid fire]
  bolt rifle: R30 A1 S4 AP-1 D1 [rapid fire]
  storm bolter: R24 A2 S4 AP0 D1 [rapid fire]
  bolt pistol: R12 A1 S4 AP0 D1 [pistol]
  flamer: R12 A=D6 S4 AP0 D1 [assault, torrent]
  meltagun: R12 A1 S8 AP-4 D=D6 [assault, melta 2]
  plasma gun:
    modes:
      standard: R24 A1 S7 AP-3 D1 [rapid fire]
      supercharge: R24 A1 S8 AP-3 D2 [rapid fire, hazardous]
  heavy bolter: R36 A3 S5 AP-1 D2 [heavy]
  autocannon: R48 A2 S7 AP-1 D2 [heavy]
  lascannon: R48 A1 S9 AP-3 D=D6 [heavy]
  missile launcher:
    modes:
      frag: R48 A=D6 S4 AP0 D1 [heavy, blast]
      krak: R48 A1 S8 AP-2 D=D6 [heavy]
  battle cannon: R72 A=D6 S8 AP-2 D=D3 [heavy, blast]
  gatling cannon: R36 A12 S6 AP-2 D2 [heavy]
  frag grenade: R6 A=D6 S3 AP0 D1 [grenade, blast]
  krak grenade: R6 A1 S6 AP-1 D=D3 [grenade]
  smite: R18 [smite, psychic]
  power sword: {range: melee, S: +1, AP: -3, D: 1}
  power fist: {range: melee, S: x2, AP: -3, D: 2, abilities: [-1 to hit]}
  monstrous talons: {range: melee, S: user, AP: -3, D: 3}
  reaper chainsword: {range: melee, S: +6, AP: -4, D: 6}
