# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Stormhawk Interceptor:
    faction: Adeptus Astartes
    points: 155
    keywords: [adeptus astartes, aircraft, fly, imperium, smoke, stormhawk interceptor, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 6+
    weapons: [Twin assault cannon, Skyhammer missile launcher, Las-talon, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Interceptor:
        bearer: ['+1 to hit: ranged and fly']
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
  Las-talon: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D6+1}
  Skyhammer missile launcher: {range: 48, A: 3, BS: 3+, S: 8, AP: -1, D: D3, abilities: [anti-fly 2+]}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds, twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Typhoon missile launcher:
    modes:
      krak: {range: 48, A: 2, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: 2D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Interceptor: a617e59358, (models): 8e847a78d0, (options): 1ce62ad02b}
