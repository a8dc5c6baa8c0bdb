# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Allarus Custodians:
    faction: Adeptus Custodes
    points: 110
    keywords: [adeptus custodes, allarus custodians, imperium, infantry, terminator]
    toughness: 7
    save: 2+
    wounds: 4
    leadership: 6+
    models:
    - name: Allarus Custodian
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Balistus grenade launcher, Guardian spear]
    rules:
      Slayers of Tyrants: ['reroll wounds: character/monster/vehicle']
    sizes:
    - {models: [2], points: 110}
    - {models: [3], points: 165}
    - {models: [5], points: 275}
    - {models: [6], points: 330}
    options:
    - replace: [Guardian spear]
      with:
      - [Misericordia]
      up_to: 1
    - replace: [Guardian spear]
      with:
      - [Castellan axe]
weapons:
  Balistus grenade launcher: {range: 18, A: D6, BS: 2+, S: 4, AP: -1, D: 1, abilities: [blast]}
  Castellan axe:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 4, WS: 2+, S: 9, AP: -1, D: 3}
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2}
  Misericordia: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Vexilla: {}
  digests: {Slayers of Tyrants: 4cccae0664, From Golden Light: f31ef8f0f1, Vexilla: 07894578e2, (models): e42bafb3f2, (options): 03a88ce0c0}
