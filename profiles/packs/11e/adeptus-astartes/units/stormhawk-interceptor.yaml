# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Stormhawk Interceptor:
    faction: Adeptus Astartes
    points: 155
    keywords: [adeptus astartes, aircraft, fly, imperium, ravenwing, smoke, stormhawk interceptor, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Armoured hull, Twin assault cannon, Skyhammer missile launcher, Las-talon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Interceptor: ['+1 to hit: ranged and fly']
    options:
    - replace: [Las-talon]
      with:
      - [Icarus stormcannon]
    - replace: [Skyhammer missile launcher]
      with:
      - [Twin heavy bolter]
      - [Typhoon missile launcher]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Icarus stormcannon: {range: 48, A: 6, BS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Las-talon: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D3+3}
  Skyhammer missile launcher: {range: 48, A: 3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1, twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Typhoon missile launcher:
    modes:
      krak: {range: 48, A: 2, BS: 3+, S: 10, AP: -2, D: D3+3}
      frag: {range: 48, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 2]}
pack:
  faction_keywords: [Adeptus Astartes]
