# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Eightbound:
    faction: World Eaters
    points: 125
    keywords: [chaos, daemon, eightbound, infantry, khorne, possessed, world eaters]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Eightbound
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Chainblades]
    - name: Eightbound Champion
      abilities: [invulnerable 5+]
      weapons: [Chainblades]
    rules:
      Beacons of Rage:
        unit: ['+1 to hit: melee and own unit world eaters and non-monster/vehicle', '+1 to wound: melee and own unit world eaters and non-monster/vehicle and enemy below half']
        friendly: ['+1 to hit: melee and own unit world eaters and non-monster/vehicle', '+1 to wound: melee and own unit world eaters and non-monster/vehicle and enemy below half']
    sizes:
    - {models: [2, 1], points: 125}
    - {models: [5, 1], points: 250}
weapons:
  Chainblades: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 3, later: 15}
  digests: {Beacons of Rage: d8400f2974, (models): b9367d20e2, (options): 0154944b2c}
