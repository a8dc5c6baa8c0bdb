# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sun Shark Bomber:
    faction: T’au Empire
    points: 150
    keywords: [aircraft, fly, frame, sun shark bomber, t'au empire, vehicle]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    weapons: [2x Seeker missile, Armoured hull, Missile pod, 2x Twin ion rifle]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Pulse Bombs: ['6x 1 mortal wound on 4+: within 24 and if used']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Missile pod]
      with:
      - [Twin missile pod]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 1}
  Missile pod: {range: 30, A: 2, BS: 4+, S: 7, AP: -1, D: 2}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
  Twin ion rifle:
    modes:
      standard: {range: 30, A: 3, BS: 4+, S: 7, AP: -1, D: 1, abilities: [twin-linked]}
      overcharge: {range: 30, A: 3, BS: 4+, S: 8, AP: -2, D: 2, abilities: [hazardous, twin-linked]}
  Twin missile pod: {range: 30, A: 2, BS: 4+, S: 7, AP: -1, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  digests: {Pulse Bombs: 62b6329322, Damaged: e89ea3e0d8, (models): 2a958930fc, (options): ceeb192a84}
