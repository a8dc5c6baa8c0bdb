# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Terminators:
    faction: World Eaters
    points: 175
    keywords: [chaos, chaos terminators, infantry, khorne, terminator, terminator squad, world eaters]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: World Eaters Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Combi-bolter, Accursed weapon]
    - name: World Eaters Terminator Champion
      abilities: [invulnerable 4+]
      weapons: [Combi-bolter, Accursed weapon]
    rules:
      Bloody Fury: ['reroll hits: ranged and if the target is the closest', 'reroll charge: if the target is the closest']
    sizes:
    - {models: [4, 1], points: 175}
    - {models: [9, 1], points: 350}
    options:
    - model: [World Eaters Terminator Champion]
      replace: [Combi-bolter, Accursed weapon]
      with:
      - [Chainfist, Combi-weapon]
      - [Paired accursed weapons]
      - [Power fist, Combi-weapon]
      limits:
      - {of: [Chainfist], up_to: 1, per: 5}
      - {of: [Paired accursed weapons], up_to: 1, per: 5}
      - {of: [Power fist], up_to: 3, per: 5}
    - model: [World Eaters Terminator Champion]
      replace: [Accursed weapon]
      with:
      - [Chainfist]
      - [Power fist]
      limits:
      - {of: [Chainfist], up_to: 1, per: 5}
      - {of: [Power fist], up_to: 3, per: 5}
    - model: [World Eaters Terminator Champion]
      replace: [Combi-bolter]
      with:
      - [Combi-weapon]
    - model: [World Eaters Terminator]
      replace: [Combi-bolter, Accursed weapon]
      with:
      - [Power fist, Reaper autocannon]
      - [Chainfist, Reaper autocannon]
      - [Paired accursed weapons]
      - [Power fist, Heavy flamer]
      - [Combi-weapon, Chainfist]
      - [Chainfist, Heavy flamer]
      - [Power fist, Combi-weapon]
      limits:
      - {of: [Chainfist], up_to: 1, per: 5}
      - {of: [Paired accursed weapons], up_to: 1, per: 5}
      - {of: [Power fist], up_to: 3, per: 5}
      - {of: [Heavy flamer, Reaper autocannon], up_to: 1, per: 5}
    - model: [World Eaters Terminator]
      replace: [Accursed weapon]
      with:
      - [Power fist]
      - [Chainfist]
      limits:
      - {of: [Chainfist], up_to: 1, per: 5}
      - {of: [Power fist], up_to: 3, per: 5}
    - model: [World Eaters Terminator]
      replace: [Combi-bolter]
      with:
      - [Heavy flamer]
      - [Combi-weapon]
      - [Reaper autocannon]
      limits:
      - {of: [Heavy flamer, Reaper autocannon], up_to: 1, per: 5}
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Chainfist: {range: melee, A: 3, WS: 4+, S: 8, AP: -3, D: 2, abilities: [anti-vehicle 3+]}
  Combi-bolter: {range: 24, A: 2, BS: 4+, S: 5, AP: -1, D: 1, abilities: [rapid fire 4]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Paired accursed weapons: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Reaper autocannon: {range: 36, A: 4, BS: 4+, S: 7, AP: -1, D: 1, abilities: [devastating wounds, rapid fire 2, sustained hits 1]}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 3, later: 10}
  digests: {Bloody Fury: e69cd34de1, (models): c7a27b201f, (options): 54ff9e1ff8}
