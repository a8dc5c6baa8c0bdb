# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chief Librarian Mephiston:
    faction: Blood Angels
    points: 175
    keywords: [adeptus astartes, blood angels, character, chief librarian mephiston, epic hero, explosives, imperium, infantry, psyker, tacticus]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Plasma pistol, Fury of the Ancients, Vitarus]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Fights First: [fights first]
      Lone Operative: [lone operative]
weapons:
  Fury of the Ancients:
    modes:
      witchfire: {range: 18, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, pistol, psychic]}
      focused witchfire: {range: 18, A: 3, BS: 2+, S: 6, AP: -2, D: 3, abilities: [assault, hazardous, pistol, psychic]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [assault, pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [assault, pistol]}
  Vitarus: {range: melee, A: 6, WS: 2+, S: 10, AP: -3, D: 3, abilities: [lethal hits, psychic]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
