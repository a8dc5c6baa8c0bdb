# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Purestrain Genestealers:
    faction: Genestealer Cults
    points: 75
    keywords: [genestealer cults, great devourer, infantry, purestrain genestealers]
    toughness: 4
    save: 5+
    wounds: 2
    leadership: 7+
    models:
    - name: Purestrain Genestealer
      count: 5
      abilities: [invulnerable 5+]
      weapons: [Cult claws and talons]
    sizes:
    - {models: [5], points: 75}
    - {models: [10], points: 140}
weapons:
  Cult claws and talons: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Genestealer Cults]
  surcharges: {from_copy: 3, later: 10}
  digests: {Swift and Deadly: 9a9f01f5dc, (models): 655b881599, (options): aed5bc519e}
