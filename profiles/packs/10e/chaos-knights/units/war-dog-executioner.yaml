# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  War Dog Executioner:
    faction: Chaos Knights
    points: 130
    keywords: [chaos, chaos knights, executioner, vehicle, walker, war dog, war dog executioner]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: ['invulnerable 5+: ranged']
    weapons: [2x War Dog autocannon, Armoured feet, Diabolus heavy stubber]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Executioner:
        bearer: ['+1 to hit: enemy below half']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Diabolus heavy stubber]
      with:
      - [Daemonbreath meltagun]
weapons:
  Armoured feet: {range: melee, A: 4, WS: 3+, S: 6, AP: 0, D: 1}
  Daemonbreath meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Diabolus heavy stubber: {range: 36, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [rapid fire 3]}
  War Dog autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3}
pack:
  faction_keywords: [Chaos Knights]
  without: [Super-heavy Walker]
  digests: {Executioner: a7b0fbd0ab, Damaged: b9c8f9b2d8, (models): 1fd573c324, (options): 486e1877e8}
