# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  The Sanguinor:
    faction: Blood Angels
    points: 120
    keywords: [adeptus astartes, blood angels, character, epic hero, fly, imperium, infantry, jump pack, tacticus, the sanguinor]
    toughness: 5
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Encarmine broadsword]
    rules:
      Fights First: [fights first]
      Lone Operative: [lone operative]
weapons:
  Encarmine broadsword: {range: melee, A: 8, WS: 2+, S: 6, AP: -3, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
