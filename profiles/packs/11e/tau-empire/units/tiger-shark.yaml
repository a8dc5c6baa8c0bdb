# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tiger Shark:
    faction: T’au Empire
    points: 395
    keywords: [aircraft, fly, t'au empire, tiger shark, vehicle]
    toughness: 11
    save: 3+
    wounds: 18
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [2x Ion cannon, 2x Burst cannon, 2x Missile pod, Armoured hull]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Damaged:
        bearer: [damaged 6]
    options:
    - replace: [Ion cannon, Ion cannon]
      with:
      - [2x Swiftstrike railgun]
      - [2x Swiftstrike burst cannon]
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
    - replace: [Burst cannon, Burst cannon]
      with:
      - [2x Cyclic ion blaster]
    - with:
      - [2x Skyspear missile rack]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 5+, S: 6, AP: 0, D: 1}
  Burst cannon: {range: 18, A: 4, BS: 4+, S: 5, AP: 0, D: 1}
  Cyclic ion blaster:
    modes:
      standard: {range: 18, A: 3, BS: 4+, S: 7, AP: -1, D: 1}
      overcharge: {range: 18, A: 3, BS: 4+, S: 8, AP: -2, D: 2, abilities: [hazardous]}
  Ion cannon:
    modes:
      standard: {range: 60, A: D6+3, BS: 4+, S: 7, AP: -1, D: 2, abilities: [blast]}
      overcharge: {range: 60, A: D6+3, BS: 4+, S: 8, AP: -2, D: 3, abilities: [blast, hazardous]}
  Missile pod: {range: 30, A: 2, BS: 4+, S: 7, AP: -1, D: 2}
  Seeker missile: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [one shot]}
  Skyspear missile rack: {range: 72, A: D6+1, BS: 4+, S: 6, AP: -1, D: 1, abilities: [anti-fly 3+, blast]}
  Swiftstrike burst cannon: {range: 36, A: 16, BS: 4+, S: 6, AP: -1, D: 1}
  Swiftstrike railgun: {range: 72, A: 1, BS: 4+, S: 20, AP: -5, D: D6+6, abilities: [devastating wounds]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Transport bay: {}
  surcharges: {from_copy: 2, later: 50}
  digests: {Strafing Run: 30fa9e14c1, Transport Bay: 2221528aeb, Damaged: cafdb94a26, (models): d2c328f974, (options): dd7585d4fe}
