# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chief Librarian Mephiston:
    faction: Blood Angels
    points: 120
    keywords: [adeptus astartes, blood angels, character, chief librarian mephiston, epic hero, grenades, imperium, infantry, psyker, tacticus]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Plasma pistol, Fury of the Ancients, Vitarus]
    rules:
      Lone Operative: [lone operative]
      Feel No Pain 4+: [feel no pain 4+]
      Fights First: [fights first]
weapons:
  Fury of the Ancients:
    modes:
      witchfire: {range: 18, A: 3, BS: 2+, S: 4, AP: -1, D: D3, abilities: [sustained hits 1, psychic, pistol]}
      focused witchfire: {range: 18, A: 3, BS: 2+, S: 5, AP: -2, D: D3, abilities: [sustained hits 3, psychic, pistol, hazardous]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Vitarus: {range: melee, A: 6, WS: 2+, S: 9, AP: -3, D: D3, abilities: [lethal hits, psychic]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {The Quickening: 585b4b8ee0, Transfixing Gaze: ddde352e4a, (models): 063a9198d5, (options): efe93be531}
