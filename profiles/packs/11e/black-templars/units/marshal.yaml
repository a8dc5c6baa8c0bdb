# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Marshal:
    faction: Black Templars
    points: 80
    keywords: [adeptus astartes, black templars, captain, character, explosives, imperium, infantry, marshal, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Plasma pistol, Master-crafted power weapon]
    rules:
      Inspirational Exemplar:
        unit: ['+1 to hit: melee']
      Pious Fervour: ['+1 attacks: melee']
      Pious Fervour (Two units): ['+1 attacks: melee and if chosen']
      Pious Fervour (Three units): ['+2 attacks: melee and if chosen']
    options:
    - replace: [Plasma pistol]
      with:
      - [Combi-weapon]
    can_lead: [Assault Intercessor Squad, Crusader Squad, Intercessor Squad, Sword Brethren Squad, Bladeguard Veteran Squad, Infernus Squad, Sternguard Veteran Squad]
weapons:
  Combi-weapon:
    modes:
      damnatus: {range: 12, A: 1, BS: 2+, S: 9, AP: -3, D: D3+2, abilities: [melta 2]}
      infernus: {range: 12, A: 3, S: 4, AP: 0, D: 1, abilities: [blast 1, torrent]}
      purgatus: {range: 24, A: 2, BS: 2+, S: 7, AP: -2, D: 2}
  Master-crafted power weapon: {range: melee, A: 7, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lethal hits]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
