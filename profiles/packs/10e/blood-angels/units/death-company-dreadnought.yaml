# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Death Company Dreadnought:
    faction: Blood Angels
    points: 160
    keywords: [adeptus astartes, blood angels, death company, death company dreadnought, dreadnought, imperium, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    weapons: [Twin Icarus ironhail heavy stubber, Twin heavy bolter, Blood fist bolt rifles, Blood fists]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Black Rage:
        bearer: ['reroll hits: melee']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Blood fists, Blood fist bolt rifles]
      with:
      - [Blood talons]
    - replace: [Twin heavy bolter]
      with:
      - [Twin multi-melta]
weapons:
  Blood fist bolt rifles: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [twin-linked]}
  Blood fists: {range: melee, A: 6, WS: 3+, S: 12, AP: -2, D: 3, abilities: [twin-linked]}
  Blood talons:
    modes:
      sweep: {range: melee, A: 10, WS: 3+, S: 7, AP: -2, D: 1, abilities: [twin-linked]}
      strike: {range: melee, A: 6, WS: 3+, S: 12, AP: -2, D: 3, abilities: [twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin Icarus ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [twin-linked, rapid fire 3, anti-fly 4+]}
  Twin multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [twin-linked, melta 2]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Black Rage: 301829c2a8, Driven by Fury: b49d4bb267, Damaged: e89ea3e0d8, (models): be7f391470, (options): 5d0adffe68}
