# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Neurogaunts:
    faction: Tyranids
    points: 45
    keywords: [endless multitude, great devourer, infantry, neurogaunts, tyranids]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 8+
    models:
    - name: Neurogaunt
      count: 10
      weapons: [Chitinous claws and teeth]
    - name: Neurogaunt Nodebeast
      weapons: [Chitinous claws and teeth]
    sizes:
    - {models: [10, 1], points: 45}
    - {models: [20, 1], points: 90}
    - {models: [20, 2], points: 90}
weapons:
  Chitinous claws and teeth: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Neurocytes: 1f3291e11a, (models): fc681b758d, (options): e7786f87d7}
