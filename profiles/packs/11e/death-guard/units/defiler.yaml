# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Defiler:
    faction: Death Guard
    points: 300
    keywords: [chaos, daemon, death guard, defiler, nurgle, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 18
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Shearing claws, Hades battle cannon, 2x Excruciator cannon, Heavy missile launcher, Heavy baleflamer]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Barrage of Filth:
        friendly: ['ignores cover: ranged and if the target is marked']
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
  Ectoplasma destructor: {range: 36, A: D6, BS: 3+, S: 12, AP: -3, D: 3, abilities: [lethal hits, blast]}
  Electroscourge: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 2, abilities: [sustained hits 2, extra attacks]}
  Excruciator cannon: {range: 36, A: 6, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Hades battle cannon: {range: 48, A: D6+3, BS: 3+, S: 10, AP: -1, D: 3, abilities: [lethal hits, blast]}
  Hades lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [lethal hits]}
  Heavy baleflamer: {range: 12, A: D6+3, S: 7, AP: -2, D: 2, abilities: [ignores cover, torrent]}
  Heavy missile launcher:
    modes:
      frag: {range: 48, A: 2D6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, blast]}
      krak: {range: 48, A: 2, BS: 3+, S: 10, AP: -2, D: D6+1, abilities: [lethal hits]}
  Heavy reaper autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [sustained hits 1, lethal hits, devastating wounds]}
  Magma cutters: {range: 12, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, lethal hits]}
  Shearing claws:
    modes:
      sweep: {range: melee, A: 10, WS: 3+, S: 6, AP: -2, D: 1, abilities: [lethal hits]}
      strike: {range: melee, A: 5, WS: 3+, S: 16, AP: -3, D: D6+1, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  surcharges: {from_copy: 2, later: 50}
  digests: {Scuttling Walker: 5ffe32539d, Barrage of Filth: c41f5e6926, Damaged: cafdb94a26, (models): eac1157fed, (options): b0bc4bd171}
