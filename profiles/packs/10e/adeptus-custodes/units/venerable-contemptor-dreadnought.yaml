# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Venerable Contemptor Dreadnought:
    faction: Adeptus Custodes
    points: 170
    keywords: [adeptus custodes, imperium, vehicle, venerable contemptor dreadnought, walker]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Multi-melta, Contemptor combat weapon, Combi-bolter]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Unyielding Ancient:
        bearer: [gets back up on 2+, gets back up with D6 wounds]
    options:
    - replace: [Multi-melta]
      with:
      - [Kheres-pattern assault cannon]
weapons:
  Combi-bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Contemptor combat weapon: {range: melee, A: 5, WS: 2+, S: 12, AP: -2, D: 3}
  Kheres-pattern assault cannon: {range: 24, A: 6, BS: 2+, S: 7, AP: -1, D: 1, abilities: [devastating wounds]}
  Multi-melta: {range: 18, A: 2, BS: 2+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Unyielding Ancient: 6ebd0d6c93, (models): 3a6b685285, (options): 249f8079b2}
