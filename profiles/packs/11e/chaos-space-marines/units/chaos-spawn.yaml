# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Spawn:
    faction: Chaos Space Marines
    points: 60
    keywords: [beast, chaos, chaos spawn, heretic astartes, spawn]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    models: 2
    weapons: [Hideous mutations]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
weapons:
  Hideous mutations: {range: melee, A: D6+2, WS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Mind-breaking Mutations: c20470f249, (models): e6899f0d83, (options): 79206f730e}
