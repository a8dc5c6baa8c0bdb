# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sanguinary Guard:
    faction: Blood Angels
    points: 125
    keywords: [adeptus astartes, blood angels, fly, grenades, imperium, infantry, jump pack, sanguinary guard, tacticus]
    toughness: 4
    save: 2+
    wounds: 3
    leadership: 6+
    models: 3
    abilities: [invulnerable 4+]
    weapons: [Angelus boltgun, Encarmine blade]
    rules:
      Angelic Visage: ['-1 to be hit: melee']
      Heirs of Azkaellon: ['-1 to be wounded: melee and led']
    sizes:
    - {models: [3], points: 125}
    - {models: [6], points: 260}
    options:
    - replace: [Angelus boltgun]
      with:
      - [Inferno pistol]
      per: 3
    - replace: [Encarmine blade]
      with:
      - [Encarmine Spear]
weapons:
  Angelus boltgun: {range: 12, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Encarmine blade: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 2}
  Encarmine Spear: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lance]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [pistol, melta 2]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  wargear:
    Sanguinary Banner: {}
  digests: {Angelic Visage: 8495884c34, Heirs of Azkaellon: 79364f41a3, Attached Unit: 3b79d6bd46, Sanguinary Banner: 07894578e2, (models): ccbca4e585, (options): 55521fe8f1}
