# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Bjorn the Fell-Handed:
    faction: Space Wolves
    points: 160
    keywords: [adeptus astartes, bjorn the fell handed, character, dreadnought, epic hero, imperium, smoke, space wolves, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Assault cannon, Heavy flamer, Trueclaw]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Feel No Pain 5+: [feel no pain 5+]
      Legendary Tenacity: ['-1 to be wounded: stronger']
    options:
    - replace: [Assault cannon]
      with:
      - [Helfrost cannon]
      - [Multi-melta]
weapons:
  Assault cannon: {range: 24, A: 6, BS: 2+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Helfrost cannon:
    modes:
      dispersed: {range: 12, A: D6, S: 6, AP: -1, D: 2, abilities: [torrent]}
      focused: {range: 36, A: 1, BS: 2+, S: 10, AP: -3, D: 5}
  Multi-melta: {range: 18, A: 2, BS: 2+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Trueclaw: {range: melee, A: 6, WS: 2+, S: 12, AP: -2, D: 3, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {Legendary Tenacity: d9c9cb90d7, Ancient Tactician: 6db968973a, (models): 9fcd36f0f5, (options): 3a4b0285e1}
