# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Barbgaunts:
    faction: Tyranids
    points: 50
    keywords: [barbgaunts, great devourer, infantry, tyranids]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 8+
    models:
    - name: Barbgaunt
      count: 5
      weapons: [Barblauncher, Chitinous claws and teeth]
    rules:
      Disruption Bombardment:
        enemy: ['-2 to charge: own unit infantry']
    sizes:
    - {models: [5], points: 50}
    - {models: [10], points: 100}
weapons:
  Barblauncher: {range: 24, A: D6, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast, heavy]}
  Chitinous claws and teeth: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Disruption Bombardment: 274fd590a1, (models): 175571075a, (options): 91edeb7833}
