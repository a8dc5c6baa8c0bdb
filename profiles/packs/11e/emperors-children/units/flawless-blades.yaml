# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Flawless Blades:
    faction: Emperor’s Children
    points: 95
    keywords: [chaos, emperor's children, flawless blades, grenades, infantry, slaanesh]
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Flawless Blade
      count: 3
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Blissblade]
    rules:
      Daemonic Patrons: ['critical wounds 3+: melee and if used']
    sizes:
    - {models: [3], points: 95}
    - {models: [6], points: 190}
weapons:
  Blissblade: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 2}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Emperor’s Children]
  digests: {Daemonic Patrons: e20320c697, (models): 86139dd7e6, (options): d8bc1b26fa}
