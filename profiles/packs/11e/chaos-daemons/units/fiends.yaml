# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fiends:
    faction: Chaos Daemons
    points: 90
    keywords: [beast, chaos, daemon, fiends, legiones daemonica, shadow legion, slaanesh]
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
    - {models: [2, 1], points: 90}
    - {models: [5, 1], points: 190}
weapons:
  Barbed tail and dissecting claws: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Legiones Daemonica]
  surcharges: {from_copy: 3, later: 25}
  digests: {Soporific Musk: 825735b036, (models): 28d76a4983, (options): 2885bcf2a0}
