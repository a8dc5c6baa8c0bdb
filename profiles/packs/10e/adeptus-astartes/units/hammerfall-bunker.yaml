# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hammerfall Bunker:
    faction: Adeptus Astartes
    points: 175
    keywords: [adeptus astartes, fortification, hammerfall bunker, imperium, vehicle]
    toughness: 12
    save: 2+
    wounds: 14
    leadership: 6+
    weapons: [Hammerfall heavy bolter array, Hammerfall missile launcher]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
      Ceramite Cover:
        friendly: ['in cover: ranged and if it is screened']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Hammerfall heavy bolter array]
      with:
      - [Hammerfall heavy flamer array]
weapons:
  Hammerfall heavy bolter array: {range: 36, A: 6, BS: 4+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Hammerfall heavy flamer array: {range: 12, A: 2D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
  Hammerfall missile launcher:
    modes:
      superkrak: {range: 48, A: 2, BS: 4+, S: 10, AP: -2, D: D6+1}
      superfrag: {range: 48, A: 2D6+2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Fortification: 389c760a5b, Ceramite Cover: 939d454e25, Defensive Array: a687da1e99, Damaged: bd4c4f4b01, (models): 44092fac52, (options): 19a70cb334}
