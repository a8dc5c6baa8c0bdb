# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warhound Titan:
    faction: Adeptus Titanicus
    points: 1100
    keywords: [adeptus titanicus, imperium, titanic, towering, vehicle, walker, warhound titan]
    toughness: 13
    save: 2+
    wounds: 40
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Warhound plasma blastgun, Warhound vulcan mega-bolter, Warhound feet]
    rules:
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Damaged:
        bearer: [damaged 13]
    options:
    - replace: [Warhound vulcan mega-bolter]
      with:
      - [Warhound inferno gun]
      - [Warhound plasma blastgun]
      - [Warhound turbo-laser destructor]
    - replace: [Warhound plasma blastgun]
      with:
      - [Warhound inferno gun]
      - [Warhound turbo-laser destructor]
      - [Warhound vulcan mega-bolter]
weapons:
  Warhound feet: {range: melee, A: 8, WS: 4+, S: 10, AP: -1, D: 2}
  Warhound inferno gun: {range: 24, A: 3D6, S: 7, AP: -2, D: 3, abilities: [torrent, ignores cover]}
  Warhound plasma blastgun:
    modes:
      standard: {range: 72, A: 2D6+3, BS: 3+, S: 9, AP: -3, D: 4, abilities: [blast]}
      supercharge: {range: 72, A: 2D6+3, BS: 3+, S: 10, AP: -3, D: 5, abilities: [hazardous, blast]}
  Warhound turbo-laser destructor: {range: 72, A: D3+3, BS: 3+, S: 20, AP: -3, D: 2D6, abilities: [blast]}
  Warhound vulcan mega-bolter: {range: 48, A: 20, BS: 3+, S: 6, AP: -1, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Titanicus]
  digests: {Striding Colossus: 818174f0ec, Flank Speed: 6fe8d7ae36, Damaged: 0b6e002df9, (models): 85501d4f99, (options): d19700bac1}
