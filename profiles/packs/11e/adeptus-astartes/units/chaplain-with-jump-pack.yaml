# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaplain with Jump Pack:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, chaplain, chaplain with jump pack, character, explosives, fly, imperium, infantry, jump pack, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Crozius Arcanum, Absolvor Bolt Pistol]
    rules:
      Litany of Hate:
        unit: ['lance: melee']
      Exhortation of Rage:
        unit: ['reroll wounds: melee and own half or less']
    can_lead: [Assault Intercessors with Jump Packs, Vanguard Veteran Squad with Jump Packs, Death Company Marines with Jump Packs, Talonstrike Kill Team]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Crozius Arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2, abilities: [cleave 1]}
pack:
  faction_keywords: [Adeptus Astartes]
