# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sanguinary Guard:
    faction: Blood Angels
    points: 135
    keywords: [adeptus astartes, blood angels, explosives, fly, imperium, infantry, jump pack, sanguinary guard, tacticus]
    toughness: 5
    save: 2+
    wounds: 3
    leadership: 6+
    models: 3
    abilities: [invulnerable 4+]
    weapons: [Encarmine Weapon, Angelus boltgun]
    rules:
      Heirs of Azkaellon: ['-1 to be wounded: stronger']
      Angelic Visage: ['-1 to be hit: melee']
    sizes:
    - {models: [3], points: 135}
    - {models: [6], points: 275}
    options:
    - replace: [Angelus boltgun]
      with:
      - [Inferno pistol]
      per: 3
weapons:
  Angelus boltgun: {range: 18, A: 3, BS: 2+, S: 5, AP: -1, D: 1, abilities: [assault, pistol]}
  Encarmine Weapon: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lance]}
  Inferno pistol: {range: 9, A: 1, BS: 2+, S: 8, AP: -3, D: D3+2, abilities: [melta 1, pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  wargear:
    Sanguinary banner: {}
    Encarmine blade: {weapons: [Encarmine Weapon]}
    Encarmine Spear: {weapons: [Encarmine Weapon]}
  surcharges: {from_copy: 3, later: 15}
