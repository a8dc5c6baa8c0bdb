# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Stormsurge:
    faction: T’au Empire
    points: 375
    keywords: [stormsurge, t'au empire, titanic, towering, vehicle, walker]
    toughness: 11
    save: 2+
    wounds: 20
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Twin T’au flamer, Pulse driver cannon, Destroyer missiles, Cluster rocket system, Thunderous footfalls, 2x Twin smart missile system]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Support System:
        bearer: ['ignore hit roll modifiers: ranged']
      Titan-killer:
        bearer: ['reroll hits: ranged and titanic/towering']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Twin T’au flamer]
      with:
      - [Twin burst cannon]
      - [Twin airbursting fragmentation projector]
    - replace: [Pulse driver cannon]
      with:
      - [Pulse blast cannon]
weapons:
  Cluster rocket system: {range: 48, A: 4D6, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast, heavy]}
  Destroyer missiles: {range: 72, A: 1, BS: 4+, S: 16, AP: -4, D: D6+2, abilities: [heavy]}
  Pulse blast cannon:
    modes:
      dispersed: {range: 48, A: 6, BS: 4+, S: 10, AP: -2, D: 4, abilities: [heavy]}
      focused: {range: 24, A: 2, BS: 4+, S: 24, AP: -6, D: 12, abilities: [heavy]}
  Pulse driver cannon: {range: 72, A: D6+3, BS: 4+, S: 12, AP: -3, D: 3, abilities: [blast, heavy]}
  Thunderous footfalls: {range: melee, A: 3, WS: 5+, S: 8, AP: -1, D: 2}
  Twin airbursting fragmentation projector: {range: 24, A: D6, BS: 4+, S: 3, AP: 0, D: 1, abilities: [blast, heavy, indirect fire, twin-linked]}
  Twin burst cannon: {range: 18, A: 4, BS: 4+, S: 5, AP: 0, D: 1, abilities: [heavy, twin-linked]}
  Twin smart missile system: {range: 30, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [heavy, indirect fire, twin-linked]}
  Twin T’au flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  surcharges: {from_copy: 2, later: 25}
  digests: {Heavy Walker: a36322d22a, Support System: c20fe95620, Titan-killer: 74433e14d1, Damaged: b9c8f9b2d8, (models): 8a3eac04e9, (options): 856f461bc8}
