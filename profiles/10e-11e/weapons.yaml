# Common weapons for 10th and 11th editions. The figures are typical and unofficial:
# check them against your own datasheets.
format: 1

weapons:
  # Small arms
  Lasgun: R24 A1 BS4+ S3 AP0 D1 [rapid fire 1]
  Boltgun: R24 A2 BS3+ S4 AP0 D1
  Bolt rifle: R24 A2 BS3+ S4 AP-1 D1 [assault, heavy]
  Storm bolter: R24 A2 BS3+ S4 AP0 D1 [rapid fire 2]
  Bolt pistol: R12 A1 BS3+ S4 AP0 D1 [pistol]
  Slugga: R12 A1 BS5+ S4 AP0 D1 [pistol]
  Master-crafted bolter: R24 A2 BS2+ S4 AP-1 D2

  # Special weapons
  Flamer: R12 A=D6 S4 AP0 D1 [torrent, ignores cover]
  Meltagun: R12 A1 BS3+ S9 AP-4 D=D6 [melta 2]
  Fusion blaster: R12 A1 BS4+ S9 AP-4 D=D6 [melta 2]
  Sniper rifle: R36 A1 BS3+ S5 AP-2 D=3 [heavy, precision]
  Plasma gun:
    range: 24
    attacks: 1
    skill: 3+
    modes:
      standard: {strength: 7, ap: -2, damage: 1, abilities: [rapid fire 1]}
      supercharge: {strength: 8, ap: -3, damage: 2, abilities: [rapid fire 1, hazardous]}
  Plasma incinerator:
    range: 24
    attacks: 2
    skill: 3+
    modes:
      standard: {strength: 7, ap: -2, damage: 1, abilities: [assault, heavy]}
      supercharge: {strength: 8, ap: -3, damage: 2, abilities: [assault, heavy, hazardous]}

  # Heavy weapons
  Heavy stubber: R36 A3 BS3+ S4 AP0 D1 [rapid fire 3]
  Heavy bolter: R36 A3 BS3+ S5 AP-1 D2 [heavy, sustained hits 1]
  Heavy flamer: R12 A=D6 S5 AP-1 D1 [torrent, ignores cover]
  Assault cannon: R24 A6 BS3+ S6 AP0 D1 [devastating wounds]
  Autocannon: R48 A2 BS3+ S9 AP-1 D=3
  Grav-cannon: R24 A3 BS3+ S6 AP-1 D=3 [heavy, anti-vehicle 2+]
  Multi-melta: R18 A2 BS3+ S9 AP-4 D=D6 [heavy, melta 2]
  Lascannon: R48 A1 BS3+ S12 AP-3 D=D6+1
  Mortar: R48 A=D6 BS4+ S5 AP0 D1 [heavy, blast, indirect fire]
  Missile launcher:
    range: 48
    skill: 3+
    modes:
      frag: {attacks: D6, strength: 4, ap: 0, damage: 1, abilities: [heavy, blast]}
      krak: {attacks: 1, strength: 9, ap: -2, damage: D6, abilities: [heavy]}

  # Big guns
  Battle cannon: R48 A=D6+3 BS4+ S10 AP-1 D=3 [blast]
  Venom cannon: R36 A=D3 BS3+ S9 AP-2 D=3 [blast]
  Gatling cannon: R36 A18 BS3+ S6 AP-2 D2

  # Melee weapons
  Bayonet: A1 WS4+ S3 AP0 D1
  Close combat weapon: A3 WS3+ S4 AP0 D1
  Choppa: A3 WS3+ S4 AP-1 D1
  Chainsword: A4 WS3+ S4 AP-1 D1
  Chainblade: A4 WS3+ S5 AP-1 D1
  Power weapon: A4 WS3+ S5 AP-2 D1
  Relic blade: A6 WS2+ S5 AP-2 D2
  Eviscerator: A3 WS3+ S8 AP-2 D2
  Power fist: A3 WS3+ S8 AP-2 D2
  Power klaw: A3 WS4+ S9 AP-2 D2
  Thunder hammer: A3 WS4+ S8 AP-2 D2 [devastating wounds]

  # What battlesuits, vehicles and monsters fight with
  Battlesuit fists: A3 WS5+ S5 AP0 D1
  Armoured hull: A3 WS4+ S6 AP0 D1
  Armoured tracks: A6 WS4+ S7 AP0 D1
  Monstrous talons: A6 WS3+ S9 AP-2 D=3
  Reaper chainsword:
    range: melee
    skill: 3+
    modes:
      strike: {attacks: 4, strength: 14, ap: -4, damage: 6}
      sweep: {attacks: 12, strength: 9, ap: -3, damage: 2}
