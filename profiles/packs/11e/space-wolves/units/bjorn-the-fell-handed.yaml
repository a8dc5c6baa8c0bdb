# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Bjorn the Fell-Handed:
    faction: Space Wolves
    points: 160
    keywords: [adeptus astartes, bjorn the fell handed, character, dreadnought, epic hero, imperium, smoke, space wolves, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Heavy flamer, Trueclaw, Assault cannon]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Feel No Pain 5+: [feel no pain 5+]
      Legendary Tenacity:
        unit: ['-1 to be wounded: stronger']
    options:
    - replace: [Assault cannon]
      with:
      - [Helfrost cannon]
      - [Multi-melta]
weapons:
  Assault cannon: {range: 24, A: 6, BS: 2+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
  Heavy flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Helfrost cannon:
    modes:
      dispersed: {range: 12, A: 3, S: 6, AP: -1, D: 2, abilities: [torrent]}
      focused: {range: 36, A: 1, BS: 2+, S: 10, AP: -3, D: 5}
  Multi-melta: {range: 18, A: 2, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Trueclaw: {range: melee, A: 6, WS: 2+, S: 12, AP: -2, D: 3, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
