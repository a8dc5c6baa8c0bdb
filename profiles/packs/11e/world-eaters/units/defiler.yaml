# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Defiler:
    faction: World Eaters
    points: 270
    keywords: [chaos, daemon, defiler, khorne, vehicle, walker, world eaters]
    toughness: 11
    save: 3+
    wounds: 18
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Shearing claws, Hades battle cannon, 2x Excruciator cannon, Heavy missile launcher, Heavy baleflamer]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 6]
    options:
    - replace: [Heavy missile launcher]
      with:
      - {weapons: [Hades lascannon], points: 15}
      - {weapons: [Heavy reaper autocannon], points: 15}
      - [Electroscourge]
      limits:
      - {of: [Electroscourge], up_to: 1}
    - replace: [Heavy baleflamer]
      with:
      - {weapons: [Hades lascannon], points: 15}
      - {weapons: [Heavy reaper autocannon], points: 15}
      - [Electroscourge]
      limits:
      - {of: [Electroscourge], up_to: 1}
    - replace: [Excruciator cannon, Excruciator cannon]
      with:
      - [2x Magma cutters]
    - replace: [Hades battle cannon]
      with:
      - [Ectoplasma destructor]
weapons:
  Ectoplasma destructor: {range: 36, A: D6, BS: 4+, S: 12, AP: -3, D: 3, abilities: [blast, rapid fire 2]}
  Electroscourge: {range: melee, A: 7, WS: 3+, S: 12, AP: -2, D: 2, abilities: [extra attacks, sustained hits 2]}
  Excruciator cannon: {range: 36, A: 6, BS: 4+, S: 6, AP: -1, D: 2, abilities: [rapid fire 3]}
  Hades battle cannon: {range: 48, A: D6+3, BS: 4+, S: 10, AP: -1, D: 3, abilities: [blast, rapid fire 3]}
  Hades lascannon: {range: 48, A: 2, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [rapid fire 1]}
  Heavy baleflamer: {range: 12, A: D6+3, S: 7, AP: -2, D: 2, abilities: [ignores cover, torrent]}
  Heavy missile launcher:
    modes:
      frag: {range: 48, A: 2D6, BS: 4+, S: 5, AP: -1, D: 1, abilities: [rapid fire 3, blast]}
      krak: {range: 48, A: 2, BS: 4+, S: 10, AP: -2, D: D6+1, abilities: [rapid fire 1]}
  Heavy reaper autocannon: {range: 48, A: 4, BS: 4+, S: 9, AP: -1, D: 3, abilities: [devastating wounds, rapid fire 2, sustained hits 1]}
  Magma cutters: {range: 12, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2, rapid fire 1]}
  Shearing claws:
    modes:
      strike: {range: melee, A: 6, WS: 3+, S: 16, AP: -3, D: D6+1}
      sweep: {range: melee, A: 12, WS: 3+, S: 6, AP: -2, D: 1}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 2, later: 40}
  digests: {Scuttling Walker: 5ffe32539d, Unleash Wrath: 23842e81e7, Damaged: cafdb94a26, (models): eac1157fed, (options): b0bc4bd171}
