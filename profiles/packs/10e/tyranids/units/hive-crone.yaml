# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hive Crone:
    faction: Tyranids
    points: 200
    keywords: [aircraft, fly, great devourer, hive crone, monster, tyranids, vanguard invader]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 8+
    weapons: [Thorax spur, Tentaclids, Drool cannon, Scything wings, Stinger salvoes]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Airborne Predator:
        bearer: ['+1 to hit: ranged and fly']
      Damaged:
        bearer: [damaged 4]
      Hover: [can hover]
weapons:
  Drool cannon: {range: 12, A: 2D6, S: 6, AP: -1, D: 1, abilities: [torrent]}
  Scything wings: {range: melee, A: 4, WS: 4+, S: 7, AP: -1, D: 2}
  Stinger salvoes: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1}
  Tentaclids: {range: 36, A: 4, BS: 3+, S: 7, AP: 0, D: 2, abilities: [anti-vehicle 4+, devastating wounds]}
  Thorax spur: {range: melee, A: 1, WS: 3+, S: 10, AP: -3, D: D6, abilities: [anti-fly 2+, extra attacks]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Airborne Predator: a617e59358, Damaged: e89ea3e0d8, (models): 97b9e8261a, (options): 9d0db75008}
