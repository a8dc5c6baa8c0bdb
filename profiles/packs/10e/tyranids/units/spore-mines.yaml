# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Spore Mines:
    faction: Tyranids
    points: 55
    keywords: [beast, fly, great devourer, spore mines, tyranids]
    toughness: 1
    wounds: 1
    leadership: 8+
    models:
    - name: Spore Mine
      count: 3
    rules:
      Floating Death: ['1 mortal wound on 2-5 or D3 on 6 per model: within 3 and if they burst']
    sizes:
    - {models: [3], points: 55}
    - {models: [6], points: 110}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Bio-minefield: 9a1d4f0e50, Floating Death: 4583758dfa, (models): fffdc65116, (options): 2cbb1f3b68}
