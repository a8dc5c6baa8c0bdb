# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mek Gunz:
    faction: Orks
    points: 55
    keywords: [grots, mek gunz, orks, vehicle]
    toughness: 6
    save: 5+
    wounds: 6
    leadership: 8+
    abilities: [invulnerable 6+]
    weapons: [Scavenged Shivs, Smasha Gun]
    rules:
      Madcap Artillery:
        friendly: ['in cover: ranged and if the attacker was hit by a bubblechukka']
    sizes:
    - {models: [1], points: 55}
    - {models: [2], points: 110}
    - {models: [3], points: 165}
    options:
    - replace: [Smasha Gun]
      with:
      - [Traktor Kannon]
      - [Kustom Mega-kannon]
      - [Bubblechukka]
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
  Kustom Mega-kannon: {range: 36, A: D3+1, BS: 4+, S: 12, AP: -2, D: 3, abilities: [blast 1, hazardous]}
  Scavenged Shivs: {range: melee, A: 1, WS: 5+, S: 2, AP: 0, D: 1}
  Smasha Gun: {range: 48, A: D3+1, BS: 4+, S: 9, AP: -3, D: 3, abilities: [blast]}
  Traktor Kannon: {range: 48, A: 2, BS: 4+, S: 10, AP: -2, D: D6+1, abilities: [anti-fly 2+, 'devastating wounds: fly']}
pack:
  faction_keywords: [Orks]
