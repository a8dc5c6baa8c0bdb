# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sky Ray Gunship:
    faction: T’au Empire
    points: 150
    keywords: [fly, markerlight, sky ray gunship, t'au empire, vehicle]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 7+
    weapons: [Armoured hull, 2x Twin pulse carbine, Seeker missile rack]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Velocity Tracker:
        bearer: ['reroll hits: ranged and fly']
      Targeting Array:
        bearer: ['reroll one hit or wound: ranged']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Twin pulse carbine, Twin pulse carbine]
      with:
      - [2x Smart missile system]
      - [2x Accelerator burst cannon]
weapons:
  Accelerator burst cannon: {range: 18, A: 4, BS: 4+, S: 6, AP: -1, D: 1}
  Armoured hull: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 1}
  Seeker missile rack: {range: 48, A: 3, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [twin-linked]}
  Smart missile system: {range: 30, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [indirect fire]}
  Twin pulse carbine: {range: 20, A: 2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  digests: {Velocity Tracker: 61560fbbca, Targeting Array: 8092fb6347, Damaged: bd4c4f4b01, (models): 2083600c9f, (options): 2f07a54fc8}
