# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Contemptor-Achillus Dreadnought:
    faction: Adeptus Custodes
    points: 230
    keywords: [adeptus custodes, contemptor achillus dreadnought, dreadnought, imperium, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 5+
    abilities: [invulnerable 5+]
    weapons: [Dreadspear, 2x Lastrum storm bolter]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Unyielding Ancient: ['-1 to be wounded: stronger']
    options:
    - replace: [Lastrum storm bolter, Lastrum storm bolter]
      with:
      - [2x Adrathic Combi-destructor]
      - [2x Twin Infernus Incinerator]
weapons:
  Adrathic Combi-destructor: {range: 12, A: 2, BS: 2+, S: 5, AP: -2, D: 3}
  Dreadspear:
    modes:
      ranged: {range: 18, A: 2, BS: 2+, S: 10, AP: -3, D: D3+2}
      melee: {range: melee, A: 5, WS: 2+, S: 12, AP: -3, D: D3+3, abilities: [lance]}
  Lastrum storm bolter: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 3]}
  Twin Infernus Incinerator: {range: 12, A: 3, S: 6, AP: -1, D: 1, abilities: [blast 2, torrent, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Achillus dreadspear: {weapons: [Dreadspear]}
    Infernus incinerator: {weapons: [Twin Infernus Incinerator]}
    Twin adrathic destructor: {weapons: [Adrathic Combi-destructor]}
  surcharges: {from_copy: 3, later: 30}
