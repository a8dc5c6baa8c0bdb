# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Logan Grimnar:
    faction: Space Wolves
    points: 150
    keywords: [adeptus astartes, chapter master, character, epic hero, imperium, infantry, logan grimnar, space wolves, terminator]
    toughness: 6
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Axe Morkai, Tyrnak and Fenrir]
    rules:
      Guile of the Wolf:
        unit: ['assault: ranged']
    can_lead: [Wolf Guard Terminators, Terminator Assault Squad, Terminator Squad]
weapons:
  Axe Morkai:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 6, AP: -2, D: 1, abilities: [cleave 1]}
      strike: {range: melee, A: 6, WS: 2+, S: 10, AP: -2, D: 3}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Tyrnak and Fenrir: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
