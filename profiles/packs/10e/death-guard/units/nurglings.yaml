# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Nurglings:
    faction: Death Guard
    points: 40
    keywords: [chaos, daemon, nurgle, nurglings, plague legions, summoned, swarm]
    toughness: 3
    wounds: 4
    leadership: 8+
    models:
    - name: Nurgling Swarm
      count: 3
      abilities: [invulnerable 5+]
      weapons: [Diseased claws and teeth]
    rules:
      Mischief Makers:
        enemy: ['-1 to hit: melee and non-own unit titanic and within 2']
    sizes:
    - {models: [3], points: 40}
    - {models: [6], points: 70}
weapons:
  Diseased claws and teeth: {range: melee, A: 4, WS: 5+, S: 2, AP: 0, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Plague Legions]
  without: [Nurgle’s Gift]
