# Common weapons for 10th and 11th editions. The figures are typical and unofficial:
# check them against your own datasheets.
format: 1

weapons:
  # Small arms
  lasgun: R24 A1 BS4+ S3 AP0 D1 [rapid fire 1]
  boltgun: R24 A2 BS3+ S4 AP0 D1
  bolt rifle: R24 A2 BS3+ S4 AP-1 D1 [assault, heavy]
  storm bolter: R24 A2 BS3+ S4 AP0 D1 [rapid fire 2]
  bolt pistol: R12 A1 BS3+ S4 AP0 D1 [pistol]
  slugga: R12 A1 BS5+ S4 AP0 D1 [pistol]
  master-crafted bolter: R24 A2 BS2+ S4 AP-1 D2

  # Special weapons
  flamer: R12 A=D6 S4 AP0 D1 [torrent, ignores cover]
  meltagun: R12 A1 BS3+ S9 AP-4 D=D6 [melta 2]
  fusion blaster: R12 A1 BS4+ S9 AP-4 D=D6 [melta 2]
  burst cannon: R18 A4 BS4+ S5 AP0 D1
  plasma rifle: R18 A1 BS4+ S8 AP-3 D=3
  missile pod: R30 A2 BS4+ S7 AP-1 D2
  sniper rifle: R36 A1 BS3+ S5 AP-2 D=3 [heavy, precision]
  plasma gun:
    range: 24
    attacks: 1
    skill: 3+
    modes:
      standard: {strength: 7, ap: -2, damage: 1, abilities: [rapid fire 1]}
      supercharge: {strength: 8, ap: -3, damage: 2, abilities: [rapid fire 1, hazardous]}
  plasma incinerator:
    range: 24
    attacks: 2
    skill: 3+
    modes:
      standard: {strength: 7, ap: -2, damage: 1, abilities: [assault, heavy]}
      supercharge: {strength: 8, ap: -3, damage: 2, abilities: [assault, heavy, hazardous]}

  # Heavy weapons
  heavy stubber: R36 A3 BS3+ S4 AP0 D1 [rapid fire 3]
  heavy bolter: R36 A3 BS3+ S5 AP-1 D2 [heavy, sustained hits 1]
  heavy flamer: R12 A=D6 S5 AP-1 D1 [torrent, ignores cover]
  assault cannon: R24 A6 BS3+ S6 AP0 D1 [devastating wounds]
  autocannon: R48 A2 BS3+ S9 AP-1 D=3
  grav-cannon: R24 A3 BS3+ S6 AP-1 D=3 [heavy, anti-vehicle 2+]
  multi-melta: R18 A2 BS3+ S9 AP-4 D=D6 [heavy, melta 2]
  lascannon: R48 A1 BS3+ S12 AP-3 D=D6+1
  mortar: R48 A=D6 BS4+ S5 AP0 D1 [heavy, blast, indirect fire]
  missile launcher:
    range: 48
    skill: 3+
    modes:
      frag: {attacks: D6, strength: 4, ap: 0, damage: 1, abilities: [heavy, blast]}
      krak: {attacks: 1, strength: 9, ap: -2, damage: D6, abilities: [heavy]}

  # Big guns
  battle cannon: R48 A=D6+3 BS4+ S10 AP-1 D=3 [blast]
  venom cannon: R36 A=D3 BS3+ S9 AP-2 D=3 [blast]
  gatling cannon: R36 A18 BS3+ S6 AP-2 D2

  # Melee weapons
  bayonet: A1 WS4+ S3 AP0 D1
  close combat weapon: A3 WS3+ S4 AP0 D1
  choppa: A3 WS3+ S4 AP-1 D1
  chainsword: A4 WS3+ S4 AP-1 D1
  chainblade: A4 WS3+ S5 AP-1 D1
  power weapon: A4 WS3+ S5 AP-2 D1
  relic blade: A6 WS2+ S5 AP-2 D2
  eviscerator: A3 WS3+ S8 AP-2 D2
  power fist: A3 WS3+ S8 AP-2 D2
  power klaw: A3 WS4+ S9 AP-2 D2
  thunder hammer: A3 WS4+ S8 AP-2 D2 [devastating wounds]

  # What battlesuits, vehicles and monsters fight with
  battlesuit fists: A3 WS5+ S5 AP0 D1
  armoured hull: A3 WS4+ S6 AP0 D1
  armoured tracks: A6 WS4+ S7 AP0 D1
  monstrous talons: A6 WS3+ S9 AP-2 D=3
  reaper chainsword:
    range: melee
    skill: 3+
    modes:
      strike: {attacks: 4, strength: 14, ap: -4, damage: 6}
      sweep: {attacks: 12, strength: 9, ap: -3, damage: 2}
