# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Armiger Helverin:
    faction: Imperial Knights
    points: 135
    keywords: [armiger, armiger helverin, helverin, imperial knights, imperium, vehicle, walker]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Armoured feet, Questoris heavy stubber, 2x Armiger autocannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Suppression Protocols:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Questoris heavy stubber]
      with:
      - [Meltagun]
weapons:
  Armiger autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3}
  Armoured feet: {range: melee, A: 4, WS: 3+, S: 6, AP: 0, D: 1}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Questoris heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
pack:
  faction_keywords: [Imperial Knights]
  without: [Super-heavy Walker]
  digests: {Suppression Protocols: 1cf4e44f4f, Damaged: b9c8f9b2d8, (models): a569b4023f, (options): 6182e163f3}
