# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Manta:
    faction: T’au Empire
    points: 2100
    keywords: [aircraft, fly, manta, markerlight, t'au empire, titanic, transport, vehicle]
    toughness: 14
    save: 2+
    wounds: 60
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Armoured hull, 10x Seeker missile, 2x Missile pod, 2x Long-barrelled burst cannon array, 2x Heavy rail cannon, 6x Ion cannon]
    rules:
      Deadly Demise 3D6:
        bearer: [deadly demise 3D6]
      Aggressive Deployment:
        friendly: ['reroll wounds: ranged and if the target is marked and it disembarked']
      Damaged:
        bearer: [damaged 20]
      Hover: [can hover]
weapons:
  Armoured hull: {range: melee, A: 8, WS: 5+, S: 6, AP: 0, D: 1}
  Heavy rail cannon: {range: 120, A: 1, BS: 4+, S: 26, AP: -5, D: 12, abilities: [devastating wounds]}
  Ion cannon:
    modes:
      standard: {range: 60, A: D6+3, BS: 4+, S: 7, AP: -1, D: 2, abilities: [blast]}
      overcharge: {range: 60, A: D6+3, BS: 4+, S: 8, AP: -2, D: 3, abilities: [blast, hazardous]}
  Long-barrelled burst cannon array: {range: 24, A: 32, BS: 4+, S: 6, AP: -1, D: 1}
  Missile pod: {range: 30, A: 2, BS: 4+, S: 7, AP: -1, D: 2}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
pack:
  faction_keywords: [T’au Empire]
  digests: {Aggressive Deployment: bc3e8b6d1d, Air Caste Colossus: 4a8ea2a75e, One Shot: b4fcb74464, Damaged: 9fdd29d25b, (models): 46a3f99d59, (options): 1ea9a3deb8}
