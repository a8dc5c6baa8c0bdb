# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ravenwing Dark Talon:
    faction: Dark Angels
    points: 190
    keywords: [adeptus astartes, aircraft, dark angels, fly, imperium, ravenwing, ravenwing dark talon, vehicle]
    toughness: 8
    save: 3+
    wounds: 11
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Rift cannon, 2x Hurricane bolter, Armoured hull]
    rules:
      Damaged:
        bearer: [damaged 3]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Stasis Bomb: ['D3 mortal wounds on 1-4 or 2D3 on 5-6: non-aircraft and within 24 and if the target is marked and moves']
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hurricane bolter: {range: 24, A: 6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 6, twin-linked]}
  Rift cannon: {range: 18, A: D3+1, BS: 3+, S: 16, AP: -4, D: 3, abilities: [blast 1, devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
