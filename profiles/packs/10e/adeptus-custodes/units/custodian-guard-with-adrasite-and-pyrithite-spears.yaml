# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Custodian Guard with Adrasite and Pyrithite Spears:
    faction: Adeptus Custodes
    points: 250
    keywords: [adeptus custodes, custodian guard with adrasite and pyrithite spears, imperium, infantry]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models: 5
    abilities: [invulnerable 4+]
    weapons: [Adrasite spear]
    rules:
      Stand Vigil: [reroll wounds of 1, 'reroll wounds: if it holds an objective']
      No Foe Shall Stand: ['lethal hits: ranged and if used', 'ignores cover: ranged and if used']
    options:
    - replace: [Adrasite spear]
      with:
      - [Pyrithite spear]
weapons:
  Adrasite spear:
    modes:
      ranged: {range: 18, A: 1, BS: 2+, S: 5, AP: -2, D: 3}
      melee: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2}
  Pyrithite spear:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
      melee: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Stand Vigil: b12394d8bc, No Foe Shall Stand: 7f7246ab3f, Custodian Guard: 0c09ff2441, (models): 8aac76cd44, (options): e43d767eef}
