# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaplain:
    faction: Adeptus Astartes
    points: 60
    keywords: [adeptus astartes, chaplain, character, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Absolvor Bolt Pistol, Crozius Arcanum]
    rules:
      Litany of Hate:
        unit: ['lance: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Crusader Squad, Deathwatch Veterans, Decimus Kill Team, Fortis Kill Team, Inner Circle Companions, Sword Brethren Squad, Death Company Marines, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Crozius Arcanum: {range: melee, A: 5, WS: 2+, S: 6, AP: -1, D: 2, abilities: [cleave 1]}
pack:
  faction_keywords: [Adeptus Astartes]
