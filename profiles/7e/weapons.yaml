# The weapon tables of the 7th edition rulebook. Skill, and a melee weapon's attacks and Strength,
# come from the bearer.
format: 1
edition: 7e

weapons:
  # Auto and stub weapons
  autopistol: R12 S3 AP- [pistol]
  autogun: R24 S3 AP- [rapid fire]
  punisher gatling cannon: R24 A20 S5 AP- [heavy]
  assault cannon: R24 A4 S6 AP4 [heavy, rending]
  autocannon: R48 A2 S7 AP4 [heavy]
  quad-gun: R48 A4 S7 AP4 [heavy, interceptor, skyfire, twin-linked]
  stub gun: R12 S3 AP- [pistol]
  shotgun: R12 A2 S3 AP- [assault]
  space marine shotgun: R12 A2 S4 AP- [assault]
  heavy stubber: R36 A3 S4 AP6 [heavy]
  sniper rifle: R36 AP6 [heavy, sniper]

  # Cannons and bombs
  battle cannon: R72 S8 AP3 [ordnance, large blast]
  baneblade cannon: R72 S9 AP2 [primary, apocalyptic blast]
  quake shell: S10 AP1 [apocalyptic mega-blast, outer strength 7/5, outer ap 4/6]
  pulse bomb: S5 AP5 [bomb, large blast, one use only]

  # Bolt weapons
  bolt pistol: R12 S4 AP5 [pistol]
  boltgun: R24 S4 AP5 [rapid fire]
  storm bolter: R24 A2 S4 AP5 [assault]
  heavy bolter: R36 A3 S5 AP4 [heavy]
  vulcan mega-bolter: R60 A15 S6 AP3 [heavy]

  # Flame weapons
  hand flamer: R=template S3 AP6 [pistol]
  flamer: R=template S4 AP5 [assault]
  heavy flamer: R=template S5 AP4 [assault]
  flamespurt: R=template S5 AP4 [assault]
  dragon's breath flamer: R=template S5 AP4 [assault]
  dispersed heat ray: R=template S5 AP4 [heavy]
  inferno cannon: R=template S6 AP4 [heavy, torrent]
  flamestorm cannon: R=template S6 AP3 [assault]

  # Grav and sonic weapons
  grav-pistol: R12 AP2 [pistol, concussive, graviton]
  grav-gun: R18 AP2 [salvo 2/3, concussive, graviton]
  grav-cannon: R24 AP2 [salvo 3/5, concussive, graviton]
  sonic blaster: R24 S4 AP5 [salvo 2/3, ignores cover]

  # Las weapons
  laspistol: R12 S3 AP- [pistol]
  lasgun: R24 S3 AP- [rapid fire]
  hot-shot laspistol: R6 S3 AP3 [pistol]
  hot-shot lasgun: R18 S3 AP3 [rapid fire]
  multi-laser: R36 A3 S6 AP6 [heavy]
  lascannon: R48 S9 AP2 [heavy]
  icarus lascannon: R96 S9 AP2 [heavy, interceptor, skyfire]

  # Melta weapons
  inferno pistol: R6 S8 AP1 [pistol, melta]
  meltagun: R12 S8 AP1 [assault, melta]
  multi-melta: R24 S8 AP1 [heavy, melta]
  melta cannon: R24 S8 AP1 [heavy, blast, melta]

  # Missiles
  missile launcher:
    modes:
      frag: R48 S4 AP6 [heavy, blast]
      krak: R48 S8 AP3 [heavy]
  flakk missile: R48 S7 AP4 [heavy, skyfire]
  hunter-killer missile: S8 AP3 [heavy, one use only]

  # Plasma weapons
  plasma pistol: R12 S7 AP2 [pistol, gets hot]
  plasma gun: R24 S7 AP2 [rapid fire, gets hot]
  plasma cannon: R36 S7 AP2 [heavy, blast, gets hot]

  # Grenades
  assault grenade: R8 S3 AP- [grenade, blast]
  defensive grenade: R8 S1 AP- [grenade, blast, blind]
  plasma grenade:
    modes:
      thrown: {range: 8, S: 4, AP: 4, abilities: [grenade, blast]}
      clamped: {range: melee, A: 1, S: 4, AP: 4, abilities: [grenade]}
  haywire grenade:
    modes:
      thrown: {range: 8, S: 2, abilities: [grenade, haywire]}
      clamped: {range: melee, A: 1, S: 2, abilities: [grenade, haywire]}
  krak grenade:
    modes:
      thrown: {range: 8, S: 6, AP: 4, abilities: [grenade]}
      clamped: {range: melee, A: 1, S: 6, AP: 4, abilities: [grenade]}
  melta bomb: {range: melee, A: 1, S: 8, AP: 1, abilities: [grenade, armourbane, unwieldy]}

  # Melee weapons
  close combat weapon: {range: melee, S: user}
  chainsword: {range: melee, S: user}
  heavy chainsword: {range: melee, S: +2, AP: 5, abilities: [two-handed]}
  eviscerator: {range: melee, S: x2, AP: 2, abilities: [armourbane, two-handed, unwieldy]}
  chainfist: {range: melee, S: x2, AP: 2, abilities: [armourbane, specialist weapon, unwieldy]}
  dreadnought close combat weapon: {range: melee, S: x2, AP: 2}
  force sword: {range: melee, S: user, AP: 3, abilities: [force]}
  force axe: {range: melee, S: +1, AP: 2, abilities: [force, unwieldy]}
  force stave: {range: melee, S: +2, AP: 4, abilities: [force, concussive]}
  lightning claw: {range: melee, S: user, AP: 3, abilities: [shred, specialist weapon]}
  power fist: {range: melee, S: x2, AP: 2, abilities: [specialist weapon, unwieldy]}
  power sword: {range: melee, S: user, AP: 3}
  power axe: {range: melee, S: +1, AP: 2, abilities: [unwieldy]}
  power maul: {range: melee, S: +2, AP: 4, abilities: [concussive]}
  power lance: {range: melee, S: user, AP: 4, abilities: [power lance]}
  thunder hammer: {range: melee, S: x2, AP: 2, abilities: [concussive, specialist weapon, unwieldy]}
  witchblade: {range: melee, S: user, abilities: [armourbane, fleshbane]}

  # Witchfires, each with its Warp Charge
  smite: R18 A4 S4 AP2 [assault, witchfire 1]
  psychic shriek: R18 [witchfire 1, psychic shriek]
  purge soul: R24 [witchfire 1, focussed, purge soul]
  haemorrhage: R18 [witchfire 2, focussed, haemorrhage]
  crush: R18 [witchfire 1, focussed, crush]
  life leech: R18 A2 S6 AP2 [assault, witchfire 1]
  cleansing flame: R9 A=2D6 S5 AP4 [assault, witchfire 2, nova, ignores cover, soul blaze]
  vortex of doom: R12 SD AP1 [assault, witchfire 3, blast, vortex]
  dark flame: R=template S4 AP5 [assault, witchfire 1, soul blaze, torrent]
  infernal gaze: R18 S3 AP4 [assault, witchfire 1, beam, armourbane, fleshbane]
  flame breath: R=template S5 AP4 [assault, witchfire 1, soul blaze]
  sunburst: R9 A=2D6 S4 AP5 [assault, witchfire 1, nova, ignores cover, soul blaze]
  inferno: R24 S4 AP5 [assault, witchfire 2, large blast, ignores cover, soul blaze]
  molten beam: R12 S8 AP1 [assault, witchfire 2, beam, melta]
  assail: R18 S6 AP- [assault, witchfire 1, beam, strikedown]
  shockwave: R9 A=2D6 S4 AP- [assault, witchfire 1, nova, pinning]
  psychic maelstrom: R12 S10 AP1 [assault, witchfire 3, large blast, barrage]
