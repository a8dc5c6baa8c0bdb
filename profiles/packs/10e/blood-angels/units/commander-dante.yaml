# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Commander Dante:
    faction: Blood Angels
    points: 120
    keywords: [adeptus astartes, blood angels, chapter master, character, commander dante, epic hero, fly, grenades, imperium, infantry, jump pack, tacticus]
    toughness: 4
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Perdition Pistol, The Axe Mortalis]
    rules:
      Warden of the Imperium Nihilus:
        leading: [+1 to charge, +1 to hit]
    can_lead: [Assault Intercessors with Jump Packs, Sanguinary Guard, Vanguard Veteran Squad with Jump Packs, Talonstrike Kill Team]
weapons:
  Perdition Pistol: {range: 6, A: 1, BS: 2+, S: 9, AP: -4, D: D6, abilities: [sustained hits D3, pistol, melta 2]}
  The Axe Mortalis: {range: melee, A: 8, WS: 2+, S: 8, AP: -3, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Warden of the Imperium Nihilus: 831220b7d6, Death Mask of Sanguinius: 21b4e83416, (models): 697034991a, (options): c5bcf4e9e0, (attachments): dacc714681}
