# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Miasmic Malignifier:
    faction: Death Guard
    points: 105
    keywords: [chaos, death guard, fortification, miasmic malignifier, nurgle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [Miasmic gouts]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Diseased Cover:
        friendly: ['in cover: ranged and if it is screened']
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
weapons:
  Miasmic gouts: {range: 9, A: 2D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, torrent]}
pack:
  faction_keywords: [Death Guard]
  digests: {Putrescent Fog: 56b44bc5b7, Diseased Cover: 939d454e25, Fortification: 389c760a5b, (models): 6d96bcef14, (options): e0f35bfe99}
