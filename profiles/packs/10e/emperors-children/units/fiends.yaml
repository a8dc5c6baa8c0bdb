# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Fiends:
    faction: Emperor’s Children
    points: 95
    keywords: [beast, chaos, daemon, fiends, legions of excess, slaanesh, summoned]
    toughness: 5
    wounds: 4
    leadership: 7+
    models:
    - name: Fiend
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Barbed tail and dissecting claws]
    - name: Blissbringer
      abilities: [invulnerable 5+]
      weapons: [Barbed tail and dissecting claws]
    sizes:
    - {models: [2, 1], points: 95}
    - {models: [5, 1], points: 190}
weapons:
  Barbed tail and dissecting claws: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legions of Excess]
  without: [Thrill Seekers]
