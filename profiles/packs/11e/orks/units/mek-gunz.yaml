# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mek Gunz:
    faction: Orks
    points: 55
    keywords: [frame, grots, mek gunz, orks, vehicle]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 8+
    models:
    - name: Mek Gun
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
      - [Bubblechukka]
      - [Kustom Mega-kannon]
      - [Traktor Kannon]
weapons:
  Bubblechukka: {range: 48, A: 8, BS: 4+, S: 3, AP: -3, D: 1, abilities: [blast 3, lethal hits]}
  Kustom Mega-kannon: {range: 36, A: D3+1, BS: 4+, S: 12, AP: -2, D: 4, abilities: [blast 1, hazardous]}
  Scavenged Shivs: {range: melee, A: 5, WS: 5+, S: 2, AP: 0, D: 1}
  Smasha Gun: {range: 48, A: 4, BS: 4+, S: 7, AP: -3, D: 3, abilities: [blast 1]}
  Traktor Kannon: {range: 48, A: 2, BS: 4+, S: 6, AP: -2, D: D3+3, abilities: [anti-fly 2+]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 10}
