# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ynnari Incubi:
    faction: Aeldari
    points: 80
    keywords: [aeldari, incubi, infantry, ynnari, ynnari incubi]
    toughness: 3
    save: 3+
    leadership: 6+
    models:
    - name: Incubi
      count: 4
      wounds: 1
      abilities: [invulnerable 5+]
      weapons: [Klaive]
    - name: Klaivex
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Klaive]
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 160}
    options:
    - model: [Klaivex]
      replace: [Klaive]
      with:
      - [Demiklaives]
weapons:
  Demiklaives:
    modes:
      dual blades: {range: melee, A: 6, WS: 3+, S: 4, AP: -1, D: 1, abilities: [twin-linked]}
      single blade: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 2}
  Klaive: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 2}
pack:
  faction_keywords: [Ynnari]
  surcharges: {from_copy: 3, later: 10}
  digests: {Tormentors: 4d25374823, (models): 0b6da96090, (options): 5db5facb38}
