# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Grey Knights Thunderhawk Gunship:
    faction: Grey Knights
    points: 805
    keywords: [aircraft, fly, grey knights, grey knights thunderhawk gunship, imperium, thunderhawk gunship, titanic, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 30
    leadership: 6+
    weapons: [Thunderhawk heavy cannon, Armoured hull, 2x Lascannon, 4x Twin heavy bolter]
    rules:
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Damaged:
        bearer: [damaged 10]
      Thunderhawk Cluster Bombs:
        source: wargear
        unit: ['6x 1 mortal wound on 3+: if used']
      Hover: [can hover]
    options:
    - replace: [Thunderhawk heavy cannon]
      with:
      - [Turbo-laser destructor]
    - replace: [Thunderhawk Cluster Bombs]
      with:
      - [Hellstrike missile battery]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Hellstrike missile battery: {range: 72, A: 4, BS: 3+, S: 8, AP: -2, D: 3, abilities: [anti-fly 4+]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Thunderhawk heavy cannon: {range: 48, A: D6+6, BS: 3+, S: 10, AP: -2, D: 3, abilities: [blast]}
  Turbo-laser destructor: {range: 96, A: D3+1, BS: 3+, S: 20, AP: -4, D: D6+6, abilities: [blast]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Grey Knights]
  without: [Gate of Infinity]
  wargear:
    Thunderhawk Cluster Bombs: {rules: {Thunderhawk Cluster Bombs: ['6x 1 mortal wound on 3+: if used']}}
  digests: {Aerial Assault: a96a80ebd6, Thunderhawk Cluster Bombs: 6a8311e137, Damaged: 1ea3f7cc48, (models): 242f78de5a, (options): 2b09872ffc}
