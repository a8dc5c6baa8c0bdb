# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Possessed:
    faction: Chaos Space Marines
    points: 130
    keywords: [chaos, daemon, heretic astartes, infantry, possessed]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Possessed
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Hideous mutations]
    - name: Possessed Champion
      abilities: [invulnerable 5+]
      weapons: [Hideous mutations]
    rules:
      Unholy Bloodshed: ['devastating wounds: if used with a dark pact']
    sizes:
    - {models: [4, 1], points: 130}
    - {models: [9, 1], points: 260}
weapons:
  Hideous mutations: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  wargear:
    Chaos icon: {}
  surcharges: {from_copy: 3, later: 20}
  digests: {Unholy Bloodshed: 2a20c747ad, Chaos Icon: db410b55d8, (models): f7bd982f54, (options): 30d7dbb8e0}
