# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Nephilim Jetfighter:
    faction: Dark Angels
    points: 195
    keywords: [adeptus astartes, aircraft, dark angels, fly, imperium, nephilim jetfighter, ravenwing, vehicle]
    toughness: 8
    save: 3+
    wounds: 11
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Avenger mega bolter, Blacksword missiles, Twin heavy bolter, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Lightning-fast Manoeuvres:
        bearer: ['-1 to be hit: ranged', '-1 to be wounded: ranged and fly']
      Damaged:
        bearer: [damaged 3]
      Hover: [can hover]
    options:
    - replace: [Avenger mega bolter]
      with:
      - [Nephilim lascannons]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Avenger mega bolter: {range: 36, A: 10, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Blacksword missiles: {range: 36, A: 2, BS: 3+, S: 8, AP: -2, D: D6, abilities: [anti-fly 2+]}
  Nephilim lascannons: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [twin-linked, sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Lightning-fast Manoeuvres: a5e455419b, Damaged: fca78a2254, (models): fe27865d4e, (options): ec6f18c381}
