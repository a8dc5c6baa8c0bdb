# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Nephilim Jetfighter:
    faction: Dark Angels
    points: 200
    keywords: [adeptus astartes, aircraft, dark angels, fly, imperium, nephilim jetfighter, ravenwing, vehicle]
    toughness: 8
    save: 3+
    wounds: 11
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Armoured hull, Twin heavy bolter, Avenger mega bolter, Blacksword missiles]
    rules:
      Damaged:
        bearer: [damaged 3]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Lightning-fast Manoeuvres: ['-1 to be wounded: ranged']
    options:
    - replace: [Twin heavy bolter]
      with:
      - [Nephilim lascannons]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Avenger mega bolter: {range: 36, A: 10, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Blacksword missiles: {range: 36, A: 2, BS: 3+, S: 8, AP: -2, D: D3+2, abilities: [anti-fly 2+]}
  Nephilim lascannons: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D3+3}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
