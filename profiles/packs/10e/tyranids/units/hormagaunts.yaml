# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hormagaunts:
    faction: Tyranids
    points: 65
    keywords: [battleline, endless multitude, great devourer, hormagaunts, infantry, tyranids]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 8+
    models:
    - name: Hormagaunt
      count: 10
      weapons: [Hormagaunt talons]
    sizes:
    - {models: [10], points: 65}
    - {models: [20], points: 130}
weapons:
  Hormagaunt talons: {range: melee, A: 3, WS: 4+, S: 3, AP: -1, D: 1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Bounding Leap: 9a9f01f5dc, (models): cf8aec23d7, (options): 7adab24865}
