# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tzaangor Enlightened with Fatecaster Greatbows:
    faction: Thousand Sons
    points: 55
    keywords: [chaos, fly, mounted, mutant, thousand sons, tzaangor enlightened, tzaangor enlightened with fatecaster greatbows, tzeentch]
    toughness: 4
    save: 5+
    wounds: 2
    leadership: 7+
    models:
    - name: Enlightened
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Fatecaster greatbow, Close combat weapon]
    - name: Aviarch
      abilities: [invulnerable 5+]
      weapons: [Fatecaster greatbow, Close combat weapon]
    sizes:
    - {models: [2, 1], points: 55}
    - {models: [5, 1], points: 110}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
  Fatecaster greatbow: {range: 30, A: 2, BS: 4+, S: 5, AP: -2, D: 2, abilities: [ignores cover, lethal hits, precision]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  digests: {Malign Trickery: 2c75418f7f, (models): 789bfd722c, (options): 515f4513dd}
