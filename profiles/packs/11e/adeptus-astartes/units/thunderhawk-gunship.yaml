# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Thunderhawk Gunship:
    faction: Adeptus Astartes
    points: 850
    keywords: [adeptus astartes, fly, imperium, ravenwing, thunderhawk gunship, titanic, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 30
    leadership: 6+
    weapons: [Armoured hull, 2x Lascannon, 4x Twin heavy bolter, Thunderhawk heavy cannon, Hellstrike missile battery]
    rules:
      Damaged:
        bearer: [damaged 10]
      Deadly Demise D6+2:
        bearer: [deadly demise D6+2]
      Thunderhawk Cluster Bombs: ['6x 1 mortal wound on 3+: if used']
    options:
    - replace: [Thunderhawk heavy cannon]
      with:
      - [Turbo-laser destructor]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Hellstrike missile battery: {range: 72, A: 4, BS: 3+, S: 8, AP: -2, D: 3, abilities: [anti-fly 4+]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3}
  Thunderhawk heavy cannon: {range: 48, A: 10, BS: 3+, S: 10, AP: -2, D: 3, abilities: [blast 2]}
  Turbo-laser destructor: {range: 96, A: 3, BS: 3+, S: 20, AP: -4, D: D6+6, abilities: [blast 2]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Thunderhawk cluster bombs: {}
  surcharges: {from_copy: 2, later: 100}
