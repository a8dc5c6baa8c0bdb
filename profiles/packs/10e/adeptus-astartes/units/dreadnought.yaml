# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Dreadnought:
    faction: Adeptus Astartes
    points: 135
    keywords: [adeptus astartes, dreadnought, imperium, smoke, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Assault Cannon, Storm bolter, Dreadnought combat weapon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Wisdom of the Ancients:
        friendly: ['reroll hits of 1: own unit adeptus astartes and own unit infantry']
    options:
    - replace: [Dreadnought combat weapon, Storm bolter]
      with:
      - [Missile launcher, Close combat weapon]
      - [Heavy flamer, Dreadnought combat weapon]
    - replace: [Assault Cannon]
      with:
      - [Heavy plasma cannon]
      - [Multi-melta]
      - [Twin lascannon]
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Close combat weapon: {range: melee, A: 5, WS: 3+, S: 6, AP: 0, D: 1}
  Dreadnought combat weapon: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Heavy plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D3, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Wisdom of the Ancients: 3b23115479, (models): 4d27f1a449, (options): b45068ec27}
