# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Judiciar:
    faction: Adeptus Astartes
    points: 50
    keywords: [adeptus astartes, character, imperium, infantry, judiciar, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: ['invulnerable 4+: melee']
    weapons: [Absolvor Bolt Pistol, Executioner relic blade]
    rules:
      Fights First: [fights first]
      Tempormortis:
        unit: [fights first]
    can_support: [Assault Intercessor Squad, Bladeguard Veteran Squad, Crusader Squad, Deathwatch Veterans, Decimus Kill Team, Fortis Kill Team, Inner Circle Companions, Sword Brethren Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  Executioner relic blade: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [devastating wounds, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
