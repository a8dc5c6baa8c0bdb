# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  War Dog Karnivore:
    faction: Chaos Knights
    points: 150
    keywords: [chaos, chaos knights, karnivore, vehicle, walker, war dog, war dog karnivore]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Reaper chaintalon, Diabolus heavy stubber, Slaughterclaw]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Karnivore: [reroll charge]
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Diabolus heavy stubber]
      with:
      - [Havoc multi-launcher]
weapons:
  Diabolus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  Havoc multi-launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Reaper chaintalon: {range: melee, A: 12, WS: 3+, S: 8, AP: -2, D: 1, abilities: [sustained hits 1]}
  Slaughterclaw: {range: melee, A: 6, WS: 3+, S: 12, AP: -3, D: D6+2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Chaos Knights]
  without: [Super-heavy Walker]
  digests: {Karnivore: 3cc71f23e2, Damaged: b9c8f9b2d8, (models): 9940ab4254, (options): 7371e87181}
