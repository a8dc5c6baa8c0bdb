# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Screamers:
    faction: Thousand Sons
    points: 80
    keywords: [beast, chaos, daemon, fly, scintillating legions, screamers, summoned, tzeentch]
    toughness: 4
    save: 6+
    wounds: 3
    leadership: 7+
    models:
    - name: Screamer
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Lamprey bite]
    rules:
      Slashing Dive: ['1 mortal wound on 4+ per model: if used']
    sizes:
    - {models: [3], points: 80}
    - {models: [6], points: 160}
weapons:
  Lamprey bite: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+]}
pack:
  faction_keywords: [Scintillating Legions]
  without: [Cabal of Sorcerers]
