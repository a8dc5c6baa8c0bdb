# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hammerfall Bunker:
    faction: Adeptus Astartes
    points: 175
    keywords: [adeptus astartes, fortification, frame, hammerfall bunker, imperium, vehicle]
    toughness: 12
    save: 2+
    wounds: 14
    leadership: 6+
    weapons: [Hammerfall missile launcher, Hammerfall heavy bolter array]
    rules:
      Damaged:
        bearer: [damaged 5]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Ceramite Cover:
        friendly: ['in cover: ranged and if it shelters behind the bunker']
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
    options:
    - replace: [Hammerfall heavy bolter array]
      with:
      - [Hammerfall heavy flamer array]
weapons:
  Hammerfall heavy bolter array: {range: 36, A: 6, BS: 4+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Hammerfall heavy flamer array: {range: 12, A: 6, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent, twin-linked]}
  Hammerfall missile launcher:
    modes:
      superkrak: {range: 48, A: 2, BS: 4+, S: 10, AP: -2, D: D3+3}
      superfrag: {range: 48, A: 7, BS: 4+, S: 5, AP: -1, D: 1, abilities: [blast 1]}
pack:
  faction_keywords: [Adeptus Astartes]
