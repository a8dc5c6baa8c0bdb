# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Venerable Contemptor Dreadnought:
    faction: Adeptus Custodes
    points: 220
    keywords: [adeptus custodes, imperium, vehicle, venerable contemptor dreadnought, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Multi-melta, Contemptor Fist, Combi-bolter]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Unyielding Ancient:
        bearer: [gets back up on 2+, gets back up with 3 wounds]
    options:
    - replace: [Multi-melta]
      with:
      - [Kheres-pattern assault cannon]
weapons:
  Combi-bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Contemptor Fist: {range: melee, A: 5, WS: 2+, S: 12, AP: -3, D: D3+3}
  Kheres-pattern assault cannon: {range: 24, A: 6, BS: 2+, S: 7, AP: -2, D: 2, abilities: [sustained hits 1]}
  Multi-melta: {range: 18, A: 2, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Contemptor combat weapon: {weapons: [Contemptor Fist]}
