# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Spawn:
    faction: Death Guard
    points: 80
    keywords: [beast, chaos, chaos spawn, death guard, nurgle, spawn]
    toughness: 7
    save: 4+
    wounds: 4
    leadership: 7+
    models: 2
    weapons: [Hideous mutations]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Lethal Ichor: ['1 mortal wound on 4+ per attack allocated up to 6 times: melee']
weapons:
  Hideous mutations: {range: melee, A: D6+2, WS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Death Guard]
  digests: {Lethal Ichor: 967edb95e5, (models): e6899f0d83, (options): 79206f730e}
