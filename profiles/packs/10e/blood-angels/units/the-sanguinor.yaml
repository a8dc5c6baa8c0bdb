# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  The Sanguinor:
    faction: Blood Angels
    points: 130
    keywords: [adeptus astartes, blood angels, character, epic hero, fly, imperium, infantry, jump pack, tacticus, the sanguinor]
    toughness: 4
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Encarmine broadsword]
    rules:
      Lone Operative: [lone operative]
      Fights First: [fights first]
weapons:
  Encarmine broadsword: {range: melee, A: 8, WS: 2+, S: 6, AP: -3, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Aura of Fervour: a80f13520c, Miraculous Saviour: ad9922e859, (models): 5689ed2eec, (options): c13790646f}
