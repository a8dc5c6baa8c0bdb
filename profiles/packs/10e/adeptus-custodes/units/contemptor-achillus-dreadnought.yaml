# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Contemptor-Achillus Dreadnought:
    faction: Adeptus Custodes
    points: 155
    keywords: [adeptus custodes, contemptor achillus dreadnought, imperium, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Achillus dreadspear, 2x Lastrum storm bolter]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Dread Foe: ['D3 mortal wounds on 4-5 or 3 on 6+ when fighting: melee and non-charged', 'D3 mortal wounds on 2-3 or 3 on 4+ when fighting: melee and charged']
    options:
    - replace: [Lastrum storm bolter]
      with:
      - [Twin adrathic destructor]
      - [Infernus incinerator]
    - replace: [Lastrum storm bolter, Lastrum storm bolter]
      with:
      - [2x Infernus incinerator]
      - [Twin adrathic destructor, Infernus incinerator]
      - [2x Twin adrathic destructor]
weapons:
  Achillus dreadspear:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 9, AP: -2, D: 3}
      melee: {range: melee, A: 5, WS: 2+, S: 12, AP: -2, D: D6+1, abilities: [lance]}
  Infernus incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Lastrum storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin adrathic destructor: {range: 18, A: 1, BS: 2+, S: 6, AP: -2, D: 3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Dread Foe: 07c78657aa, (models): a2b3613baa, (options): 3773dd93b3}
