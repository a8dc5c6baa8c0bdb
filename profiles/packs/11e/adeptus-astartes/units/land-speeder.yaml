# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Land Speeder:
    faction: Adeptus Astartes
    points: 105
    keywords: [adeptus astartes, fly, frame, imperium, land speeder, ravenwing, speeder, vehicle]
    toughness: 8
    save: 3+
    wounds: 9
    leadership: 6+
    weapons: [Multi-melta, Onslaught gatling cannon, Stormfury missile launcher, Armoured Impact]
    options:
    - replace: [Onslaught gatling cannon]
      with:
      - [Pyrecannon]
weapons:
  Armoured Impact: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle']}
  Pyrecannon: {range: 12, A: 4, S: 6, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Stormfury missile launcher: {range: 48, A: 1, BS: 3+, S: 10, AP: -3, D: D3+3}
pack:
  faction_keywords: [Adeptus Astartes]
