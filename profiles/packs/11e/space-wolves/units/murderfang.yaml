# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Murderfang:
    faction: Space Wolves
    points: 150
    keywords: [adeptus astartes, character, dreadnought, epic hero, imperium, murderfang, space wolves, vehicle, walker, wulfen]
    toughness: 9
    save: 2+
    wounds: 8
    leadership: 6+
    weapons: [Storm bolter, Heavy flamer, Murderclaws]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Feel No Pain 6+: [feel no pain 6+]
      Murder-maker:
        unit: ['fight on death 4+: own wulfen']
        friendly: ['fight on death 4+: own wulfen']
      Bestial Fury:
        unit: [reroll charge]
weapons:
  Heavy flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Murderclaws: {range: melee, A: 8, WS: 3+, S: 14, AP: -2, D: 3, abilities: [sustained hits 1, twin-linked]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
