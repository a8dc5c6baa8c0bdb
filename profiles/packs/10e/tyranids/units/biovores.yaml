# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Biovores:
    faction: Tyranids
    points: 50
    keywords: [biovores, great devourer, infantry, tyranids]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 8+
    models:
    - name: Biovore
      weapons: [Spore Mine launcher, Chitin-barbed limbs]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
    sizes:
    - {models: [1], points: 50}
    - {models: [2], points: 100}
    - {models: [3], points: 150}
weapons:
  Chitin-barbed limbs: {range: melee, A: 2, WS: 4+, S: 5, AP: 0, D: 1}
  Spore Mine launcher: {range: 48, A: D3, BS: 4+, S: 6, AP: -1, D: 2, abilities: [blast, devastating wounds, heavy, indirect fire]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Seed Spore Mines: 7ed44f4cae, (models): fa9048aef6, (options): 115a3560ea}
