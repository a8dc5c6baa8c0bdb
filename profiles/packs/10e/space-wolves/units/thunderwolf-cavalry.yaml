# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Thunderwolf Cavalry:
    faction: Space Wolves
    points: 115
    keywords: [adeptus astartes, grenades, imperium, mounted, space wolves, thunderwolf cavalry]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    models:
    - name: Thunderwolf Cavalry
      count: 2
      weapons: [Bolt pistol, Teeth and Claws, Wolf Guard weapon]
    - name: Thunderwolf Cavalry Pack Leader
      weapons: [Bolt pistol, Teeth and Claws, Wolf Guard weapon]
    rules:
      Thunderous Charge: ['+1 damage: melee and weapon wolf guard weapon and charged']
    sizes:
    - {models: [2, 1], points: 115}
    - {models: [5, 1], points: 230}
    options:
    - replace: [Bolt pistol]
      with:
      - [Plasma pistol]
      per: 3
    - replace: [Bolt pistol]
      with:
      - [Boltgun]
      - {rules: {Storm Shield: {source: wargear, bearer: [invulnerable 4+]}}}
weapons:
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Teeth and Claws: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
  Wolf Guard weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
  digests: {Thunderous Charge: cb285903ca, Storm Shield: d7b3d403df, (models): 2e645e6d9d, (options): 8892459f5a}
