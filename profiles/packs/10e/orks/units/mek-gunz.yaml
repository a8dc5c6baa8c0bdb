# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Mek Gunz:
    faction: Orks
    points: 50
    keywords: [grots, mek gunz, orks, vehicle]
    toughness: 5
    save: 5+
    wounds: 6
    leadership: 8+
    abilities: [invulnerable 6+]
    weapons: [Smasha gun, Grot crew]
    rules:
      Splat!: ['reroll hits of 1: ranged and non-enemy below full and non-monster/vehicle']
    sizes:
    - {models: [1], points: 50}
    - {models: [2], points: 100}
    - {models: [3], points: 150}
    options:
    - replace: [Smasha gun]
      with:
      - [Bubblechukka]
      - [Kustom mega-kannon]
      - [Traktor kannon]
weapons:
  Bubblechukka:
    modes:
      big bubble 1-2:
        range: 48
        A: 2D6
        BS: 4+
        S: 6
        AP: -1
        D: 1
        abilities: [blast]
        rules:
          bubblechukka: []
      wobbly bubble 3-4:
        range: 48
        A: D6
        BS: 4+
        S: 9
        AP: -2
        D: 3
        abilities: [blast]
        rules:
          bubblechukka: []
      dense bubble 5-6:
        range: 48
        A: D3
        BS: 4+
        S: 12
        AP: -3
        D: D6+3
        abilities: [blast]
        rules:
          bubblechukka: []
  Grot crew: {range: melee, A: 6, WS: 5+, S: 2, AP: 0, D: 1}
  Kustom mega-kannon: {range: 36, A: D6, BS: 4+, S: 12, AP: -1, D: D6, abilities: [hazardous, blast]}
  Smasha gun: {range: 48, A: D3+1, BS: 4+, S: 9, AP: -3, D: 3, abilities: [blast]}
  Traktor kannon: {range: 48, A: 1, BS: 4+, S: 10, AP: -2, D: D6+1, abilities: [devastating wounds, anti-fly 2+]}
pack:
  faction_keywords: [Orks]
  digests: {Splat!: '5419270221', Bubblechukka: ba5934b908, (models): b8a7b6be42, (options): a9fb816aee}
