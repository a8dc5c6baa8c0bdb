# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Commander Dante:
    faction: Blood Angels
    points: 140
    keywords: [adeptus astartes, blood angels, chapter master, character, commander dante, epic hero, explosives, fly, imperium, infantry, jump pack, tacticus]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [The Axe Mortalis, Perdition Pistol]
    can_lead: [Assault Intercessors with Jump Packs, Vanguard Veteran Squad with Jump Packs, Sanguinary Guard]
weapons:
  Perdition Pistol: {range: 9, A: 1, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [melta 2, pistol, sustained hits 1]}
  The Axe Mortalis: {range: melee, A: 8, WS: 2+, S: 8, AP: -3, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
