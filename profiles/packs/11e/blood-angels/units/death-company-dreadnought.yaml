# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Company Dreadnought:
    faction: Blood Angels
    points: 165
    keywords: [adeptus astartes, blood angels, death company, death company dreadnought, dreadnought, imperium, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    weapons: [Twin Icarus ironhail heavy stubber, Twin heavy bolter, Blood fist bolt rifles, Blood fists]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Black Rage: ['reroll hits of 1: melee']
    options:
    - replace: [Twin heavy bolter]
      with:
      - [Twin multi-melta]
    - replace: [Blood fist bolt rifles, Blood fists]
      with:
      - [Blood talons]
weapons:
  Blood fist bolt rifles: {range: 24, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [twin-linked]}
  Blood fists: {range: melee, A: 6, WS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
  Blood talons: {range: melee, A: 8, WS: 3+, S: 10, AP: -2, D: 2, abilities: [cleave 2, 'sustained hits 1: non-monster/vehicle', twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin Icarus ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [anti-fly 3+, rapid fire 3, twin-linked]}
  Twin multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  surcharges: {from_copy: 3, later: 20}
