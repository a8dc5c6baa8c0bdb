# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Genestealers:
    faction: Tyranids
    points: 75
    keywords: [genestealers, great devourer, infantry, tyranids, vanguard invader]
    toughness: 4
    save: 5+
    wounds: 2
    leadership: 7+
    models:
    - name: Genestealer
      count: 5
      abilities: [invulnerable 5+]
      weapons: [Genestealers claws and talons]
    rules:
      Vanguard Predator: [reroll hits of 1, 'reroll wounds of 1: if the target is on an objective']
    sizes:
    - {models: [5], points: 75}
    - {models: [10], points: 140}
weapons:
  Genestealers claws and talons: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 3, later: 10}
  digests: {Vanguard Predator: 790c5a22a5, (models): cca9dbfaac, (options): 95d6ba6819}
