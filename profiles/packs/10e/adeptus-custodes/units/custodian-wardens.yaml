# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Custodian Wardens:
    faction: Adeptus Custodes
    points: 210
    keywords: [adeptus custodes, custodian wardens, imperium, infantry]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Custodian Warden
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Guardian spear]
    rules:
      Resolute Will: ['-1 to be wounded: stronger and led']
      Living Fortress: ['feel no pain 4+: if used']
    sizes:
    - {models: [4], points: 210}
    - {models: [5], points: 260}
    options:
    - replace: [Guardian spear]
      with:
      - [Castellan axe]
weapons:
  Castellan axe:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 4, WS: 2+, S: 9, AP: -1, D: 3}
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Vexilla: {}
  digests: {Resolute Will: c585b0c4e9, Living Fortress: ca7e4c33c2, Vexilla: 07894578e2, (models): a1c5ed27b6, (options): 593622ad21}
