# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chosen:
    faction: Chaos Space Marines
    points: 140
    keywords: [chaos, chosen, grenades, heretic astartes, infantry]
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Chosen
      count: 4
      weapons: [Bolt pistol, Boltgun, Accursed weapon]
    - name: Chosen Champion
      weapons: [Bolt pistol, Boltgun, Accursed weapon]
    rules:
      Chosen Marauders: ['assault: ranged']
    sizes:
    - {models: [4, 1], points: 140}
    - {models: [9, 1], points: 280}
    options:
    - replace: [Accursed weapon, Boltgun]
      with:
      - [Power fist, Boltgun]
      per: 5
    - replace: [Boltgun, Accursed weapon]
      with:
      - [Paired accursed weapons]
      per: 5
    - replace: [Boltgun]
      with:
      - [Combi-weapon]
      up_to: 2
      per: 5
    - replace: [Bolt pistol]
      with:
      - [Plasma pistol]
      up_to: 2
      per: 5
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Paired accursed weapons: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  wargear:
    Chaos icon: {}
  surcharges: {from_copy: 3, later: 10}
  digests: {Chosen Marauders: 7e691b0bb4, Chaos Icon: db410b55d8, (models): 26dc627f9c, (options): da2df3e56b}
