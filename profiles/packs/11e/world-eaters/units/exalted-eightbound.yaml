# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Exalted Eightbound:
    faction: World Eaters
    points: 130
    keywords: [chaos, daemon, exalted eightbound, infantry, khorne, possessed, world eaters]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Exalted Eightbound
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Chainblades]
    - name: Exalted Eightbound Champion
      abilities: [invulnerable 5+]
      weapons: [Chainblades]
    rules:
      Rend and Tear: ['+1 damage: melee and monster/vehicle']
    sizes:
    - {models: [2, 1], points: 130}
    - {models: [5, 1], points: 260}
weapons:
  Chainblades: {range: melee, A: 4, WS: 3+, S: 8, AP: -3, D: 2, abilities: [anti-monster 3+, anti-vehicle 3+]}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 3, later: 15}
  digests: {Rend and Tear: 4dff665adb, (models): 0601efa935, (options): b85681c0b3}
