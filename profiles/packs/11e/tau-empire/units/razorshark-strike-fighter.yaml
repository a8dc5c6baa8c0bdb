# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Razorshark Strike Fighter:
    faction: T’au Empire
    points: 160
    keywords: [aircraft, fly, frame, razorshark strike fighter, t'au empire, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 7+
    weapons: [Accelerator burst cannon, 2x Seeker missile, Quad ion turret, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Ground Strike Fighter:
        bearer: ['+1 to hit: ranged and non-fly']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Accelerator burst cannon]
      with:
      - [Missile pod]
weapons:
  Accelerator burst cannon: {range: 18, A: 4, BS: 4+, S: 6, AP: -1, D: 1}
  Armoured hull: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 1}
  Missile pod: {range: 30, A: 2, BS: 4+, S: 7, AP: -1, D: 2}
  Quad ion turret:
    modes:
      standard: {range: 30, A: 8, BS: 4+, S: 7, AP: -1, D: 1, abilities: [twin-linked]}
      overcharge: {range: 30, A: 8, BS: 4+, S: 8, AP: -2, D: 2, abilities: [hazardous, twin-linked]}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
pack:
  faction_keywords: [T’au Empire]
  digests: {Ground Strike Fighter: 3bb3b107ad, Damaged: e89ea3e0d8, (models): a41151a3dd, (options): 0eb2fc7526}
