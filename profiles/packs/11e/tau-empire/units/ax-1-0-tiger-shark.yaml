# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  AX-1-0 Tiger Shark:
    faction: T’au Empire
    points: 315
    keywords: [aircraft, ax 1 0 tiger shark, fly, t'au empire, vehicle]
    toughness: 11
    save: 3+
    wounds: 18
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Twin heavy rail cannon, 2x Burst cannon, Armoured hull, 2x Missile pod]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Titan Hunter:
        bearer: ['anti-titanic 3+: weapon twin heavy rail cannon/weapon seeker missiles and half range']
      Damaged:
        bearer: [damaged 6]
    options:
    - replace: [Burst cannon, Burst cannon]
      with:
      - [2x Cyclic ion blaster]
    - with:
      - [Seeker missile]
    - with:
      - [Seeker missile]
    - with:
      - [Seeker missile]
    - with:
      - [Seeker missile]
    - with:
      - [Seeker missile]
    - with:
      - [Seeker missile]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 1}
  Burst cannon: {range: 18, A: 4, BS: 4+, S: 5, AP: 0, D: 1}
  Cyclic ion blaster:
    modes:
      standard: {range: 18, A: 3, BS: 4+, S: 7, AP: -1, D: 1}
      overcharge: {range: 18, A: 3, BS: 4+, S: 8, AP: -2, D: 2, abilities: [hazardous]}
  Missile pod: {range: 30, A: 2, BS: 4+, S: 7, AP: -1, D: 2}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
  Twin heavy rail cannon: {range: 120, A: 1, BS: 4+, S: 26, AP: -5, D: 12, abilities: [devastating wounds, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  surcharges: {from_copy: 2, later: 60}
  digests: {Titan Hunter: b261f1f1e9, Damaged: cafdb94a26, (models): aa4690ab63, (options): 3b143cb0f1}
