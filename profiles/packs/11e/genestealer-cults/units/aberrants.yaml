# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Aberrants:
    faction: Genestealer Cults
    points: 140
    keywords: [aberrants, genestealer cults, great devourer, infantry]
    toughness: 6
    save: 5+
    wounds: 3
    leadership: 7+
    models:
    - name: Aberrant
      count: 4
      weapons: [Aberrant weapons]
    - name: Aberrant Hypermorph
      weapons: [Aberrant weapons]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Hulking Bodyguards: ['-1 to be wounded: stronger and led']
    sizes:
    - {models: [4, 1], points: 140}
    - {models: [9, 1], points: 280}
weapons:
  Aberrant weapons: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 2}
pack:
  faction_keywords: [Genestealer Cults]
  surcharges: {from_copy: 3, later: 10}
  digests: {Hulking Bodyguards: 49e50fb9cf, (models): 49b3ab5f77, (options): b0858efc6f}
