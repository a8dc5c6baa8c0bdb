# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warp Talons:
    faction: Chaos Space Marines
    points: 130
    keywords: [chaos, daemon, fly, grenades, heretic astartes, infantry, jump pack, warp talons]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Warp Talon
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Warp claws]
    - name: Warp Talon Champion
      abilities: [invulnerable 5+]
      weapons: [Warp claws]
    sizes:
    - {models: [4, 1], points: 130}
    - {models: [9, 1], points: 290}
weapons:
  Warp claws: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 10}
  digests: {Warp Strike: 4fe356e403, (models): 7f8ff1d546, (options): 1ec9e583bc}
