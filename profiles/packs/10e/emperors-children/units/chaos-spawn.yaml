# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chaos Spawn:
    faction: Emperor’s Children
    points: 70
    keywords: [beast, chaos, chaos spawn, emperor's children, slaanesh]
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
  faction_keywords: [Emperor’s Children]
  digests: {Scuttling Horrors: 8faf1eca4e, (models): e6899f0d83, (options): 79206f730e}
