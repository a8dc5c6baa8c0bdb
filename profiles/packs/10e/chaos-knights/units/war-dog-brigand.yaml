# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  War Dog Brigand:
    faction: Chaos Knights
    points: 140
    keywords: [brigand, chaos, chaos knights, vehicle, walker, war dog, war dog brigand]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Avenger chaincannon, Armoured feet, Daemonbreath spear, Diabolus heavy stubber]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Brigand:
        bearer: ['ignores cover: ranged and if the target is on an objective']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Diabolus heavy stubber]
      with:
      - [Havoc multi-launcher]
weapons:
  Armoured feet: {range: melee, A: 4, WS: 3+, S: 6, AP: 0, D: 1}
  Avenger chaincannon: {range: 24, A: 12, BS: 3+, S: 6, AP: -1, D: 1}
  Daemonbreath spear: {range: 18, A: 2, BS: 3+, S: 12, AP: -4, D: D6, abilities: [melta 4]}
  Diabolus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  Havoc multi-launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
pack:
  faction_keywords: [Chaos Knights]
  without: [Super-heavy Walker]
  digests: {Brigand: 7206cea886, Damaged: b9c8f9b2d8, (models): 51d6bda66a, (options): 834e7e68e5}
