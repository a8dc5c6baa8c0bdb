# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gargoyles:
    faction: Tyranids
    points: 75
    keywords: [battleline, endless multitude, fly, gargoyles, great devourer, infantry, tyranids, vanguard invader]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 8+
    models:
    - name: Gargoyle
      count: 10
      weapons: [Fleshborer, Blinding venom]
    sizes:
    - {models: [10], points: 75}
    - {models: [20], points: 150}
weapons:
  Blinding venom: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Fleshborer: {range: 18, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Winged Swarm: 285ae27cb8, (models): ad85ebb97b, (options): c5df015a4d}
