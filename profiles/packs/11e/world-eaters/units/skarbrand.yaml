# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Skarbrand:
    faction: World Eaters
    points: 315
    keywords: [blood legions, chaos, character, daemon, epic hero, khorne, monster, skarbrand, summoned]
    toughness: 11
    save: 3+
    wounds: 20
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bellow of endless fury, Slaughter and Carnage]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Rage Embodied:
        unit: ['+1 attacks: melee and own unit blood legions']
        friendly: ['+1 attacks: melee and own unit blood legions']
      Damaged: ['+2 attacks: weapon slaughter & carnage and damaged 7']
weapons:
  Bellow of endless fury: {range: 12, A: 2D6, S: 8, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Slaughter and Carnage:
    modes:
      sweep: {range: melee, A: 16, WS: 2+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 8, WS: 2+, S: 16, AP: -4, D: 6}
pack:
  faction_keywords: [Blood Legions]
  without: [Blessings of Khorne]
