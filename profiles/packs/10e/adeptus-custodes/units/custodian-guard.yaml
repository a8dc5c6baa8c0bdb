# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Custodian Guard:
    faction: Adeptus Custodes
    points: 160
    keywords: [adeptus custodes, battleline, custodian guard, imperium, infantry]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models: 4
    abilities: [invulnerable 4+]
    weapons: [Guardian spear]
    rules:
      Stand Vigil: [reroll wounds of 1, 'reroll wounds: if it holds an objective']
    sizes:
    - {models: [4], points: 160}
    - {models: [5], points: 200}
    options:
    - replace: [Guardian spear]
      with:
      - {weapons: [Misericordia], rules: {Praesidium Shield: {source: wargear, bearer: [+1 wounds]}}}
      up_to: 1
    - replace: [Guardian spear]
      with:
      - {weapons: [Sentinel blade], rules: {Praesidium Shield: {source: wargear, bearer: [+1 wounds]}}}
weapons:
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2}
  Misericordia: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 1}
  Sentinel blade:
    modes:
      ranged: {range: 12, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault, pistol]}
      melee: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Praesidium Shield: {rules: {Praesidium Shield: {bearer: [+1 wounds]}}}
    Vexilla: {}
  digests: {Stand Vigil: b12394d8bc, Sentinel Storm: 3f2397abf7, Praesidium Shield: 372eae5ca9, Vexilla: 07894578e2, (models): f51f06b949, (options): 5fa24142e7}
