# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Flamers:
    faction: Thousand Sons
    points: 65
    keywords: [chaos, daemon, flamers, fly, infantry, scintillating legions, summoned, tzeentch]
    toughness: 4
    wounds: 3
    leadership: 7+
    models:
    - name: Flamer
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Flickering flames, Flamer mouths]
    - name: Pyrocaster
      abilities: [invulnerable 4+]
      weapons: [Flickering flames, Flamer mouths]
    sizes:
    - {models: [2, 1], points: 65}
    - {models: [5, 1], points: 130}
weapons:
  Flamer mouths: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
  Flickering flames: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [ignores cover, psychic, torrent]}
pack:
  faction_keywords: [Scintillating Legions]
  without: [Cabal of Sorcerers]
