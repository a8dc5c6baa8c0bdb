# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Mucolid Spores:
    faction: Tyranids
    points: 30
    keywords: [beast, fly, great devourer, mucolid spores, tyranids]
    toughness: 4
    wounds: 3
    leadership: 8+
    models:
    - name: Mucolid Spore
    rules:
      Floating Death: ['D3 mortal wounds on 2-5 or D6 on 6 per model: within 3 and if they burst']
    sizes:
    - {models: [1], points: 30}
    - {models: [2], points: 60}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Bio-minefield: 9a1d4f0e50, Floating Death: ad5d7027f4, (models): fe4faed74a, (options): 6cc6fbb984}
