# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Terminator Squad:
    faction: Chaos Space Marines
    points: 185
    keywords: [chaos, chaos terminator squad, heretic astartes, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Chaos Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Combi-bolter, Accursed weapon]
    - name: Terminator Champion
      abilities: [invulnerable 4+]
      weapons: [Accursed weapon, Combi-bolter]
    rules:
      Despoilers: ['reroll hits: if it made a dark pact']
    sizes:
    - {models: [4, 1], points: 185}
    - {models: [9, 1], points: 370}
    options:
    - replace: [Accursed weapon]
      with:
      - [Chainfist]
      per: 5
    - replace: [Accursed weapon]
      with:
      - [Power fist]
      up_to: 3
      per: 5
    - replace: [Combi-bolter, Accursed weapon]
      with:
      - [Paired accursed weapons]
      per: 5
    - replace: [Combi-bolter]
      with:
      - [Combi-weapon]
    - model: [Terminator Champion]
      replace: [Combi-bolter]
      with:
      - [Heavy flamer]
      - [Reaper autocannon]
      per: 5
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Chainfist: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [anti-vehicle 3+]}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Paired accursed weapons: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Reaper autocannon: {range: 36, A: 4, BS: 3+, S: 7, AP: -1, D: 1, abilities: [devastating wounds, sustained hits 1]}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 30}
  digests: {Despoilers: 717937a3b8, (models): c7a27b201f, (options): fcd7e90de2}
