# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Blue Horrors:
    faction: Thousand Sons
    points: 90
    keywords: [battleline, blue, blue horrors, chaos, daemon, horrors, infantry, scintillating legions, summoned, tzeentch]
    toughness: 3
    wounds: 1
    leadership: 8+
    models:
    - name: Blue Horror
      count: 10
      abilities: [invulnerable 4+]
      weapons: [Blue claws, Coruscating blue flames]
    rules:
      Exploding Horrors: []
      Split: []
weapons:
  Blue claws: {range: melee, A: 1, WS: 5+, S: 3, AP: 0, D: 1}
  Coruscating blue flames: {range: 18, A: 2, BS: 4+, S: 3, AP: -1, D: 1, abilities: [pistol, psychic]}
  Coruscating yellow flames: {range: 18, A: 2, BS: 5+, S: 2, AP: -1, D: 1, abilities: [pistol, psychic]}
  Yellow claws: {range: melee, A: 2, WS: 5+, S: 2, AP: 0, D: 1}
pack:
  faction_keywords: [Scintillating Legions]
  without: [Cabal of Sorcerers]
