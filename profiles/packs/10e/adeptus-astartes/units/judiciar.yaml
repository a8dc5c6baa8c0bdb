# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Judiciar:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, character, imperium, infantry, judiciar, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: ['invulnerable 4+: melee']
    weapons: [Absolvor Bolt Pistol, Executioner relic blade]
    rules:
      Tempormortis:
        leading: [fights first]
      Silent Fury: ['+1 attacks: weapon executioner relic blade and if it has slain a character']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Absolvor Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  Executioner relic blade: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [devastating wounds, precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Tempormortis: a07a04c3d6, Silent Fury: a16db0c481, (models): 0a72c5b675, (options): 01e593d1bd, (attachments): c62d5fe6df}
