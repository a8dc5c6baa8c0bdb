# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ravenwing Dark Talon:
    faction: Dark Angels
    points: 210
    keywords: [adeptus astartes, aircraft, dark angels, dark talon, fly, imperium, ravenwing, ravenwing dark talon, vehicle]
    toughness: 8
    save: 3+
    wounds: 11
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Rift cannon, 2x Hurricane bolter, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Stasis Bomb: ['D3 mortal wounds: non-aircraft and if used']
      Damaged:
        bearer: [damaged 3]
      Hover: [can hover]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hurricane bolter: {range: 24, A: 6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 6, twin-linked]}
  Rift cannon: {range: 18, A: D3+1, BS: 3+, S: 16, AP: -4, D: 3, abilities: [devastating wounds, blast]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Stasis Bomb: 98e9090036, Damaged: fca78a2254, (models): 8514476b2d, (options): 89b8bb80aa}
