# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Dreadnought:
    faction: Adeptus Astartes
    points: 135
    keywords: [adeptus astartes, deathwing, dreadnought, imperium, smoke, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Storm bolter, Assault Cannon, Dreadnought Fist]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Wisdom of the Ancients:
        friendly: ['reroll hits of 1: own unit adeptus astartes and own unit infantry']
    options:
    - replace: [Assault Cannon]
      with:
      - [Heavy plasma cannon]
      - [Multi-melta]
      - [Twin lascannon]
    - replace: [Dreadnought Fist, Storm bolter]
      with:
      - [Missile launcher, Crushing Feet]
    - replace: [Storm bolter]
      with:
      - [Heavy flamer]
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
  Crushing Feet: {range: melee, A: 5, WS: 3+, S: 6, AP: 0, D: 1}
  Dreadnought Fist: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 3}
  Heavy flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Heavy plasma cannon:
    modes:
      standard: {range: 36, A: 3, BS: 3+, S: 9, AP: -2, D: 2, abilities: [blast 1, heavy]}
      supercharge: {range: 36, A: 3, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast 1, hazardous, heavy]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D3+3}
      frag: {range: 48, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Close combat weapon: {weapons: [Crushing Feet]}
    Dreadnought combat weapon: {weapons: [Dreadnought Fist]}
