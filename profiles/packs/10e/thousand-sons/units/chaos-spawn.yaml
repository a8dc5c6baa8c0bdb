# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chaos Spawn:
    faction: Thousand Sons
    points: 65
    keywords: [beast, chaos, chaos spawn, mutant, thousand sons, tzeentch]
    toughness: 5
    save: 4+
    wounds: 4
    leadership: 7+
    models: 2
    abilities: [invulnerable 5+]
    weapons: [Hideous mutations]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Regenerating Monstrosities: [regain 3 wounds, heals in each turn]
weapons:
  Hideous mutations: {range: melee, A: D6+2, WS: 4+, S: 5, AP: -1, D: 2}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  digests: {Regenerating Monstrosities: 6dcafcf1ca, (models): e6899f0d83, (options): 79206f730e}
