# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Grand Master Voldus:
    faction: Grey Knights
    points: 110
    keywords: [character, epic hero, grand master voldus, grey knights, imperium, infantry, psyker, terminator]
    toughness: 5
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Malleus Argyrum, Searing Purity]
    rules:
      Sanctuary:
        leading: [-1 to be hit]
      Hammer Aflame:
        unit: ['1 psychic mortal wound on 2-3 or D3 on 4-5 or D3+3 on 6 when fighting: melee']
    can_lead: [Brotherhood Terminator Squad, Paladin Squad]
weapons:
  Malleus Argyrum: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: 3, abilities: [psychic]}
  Searing Purity: {range: 12, A: D3+1, BS: 2+, S: 12, AP: -2, D: 2, abilities: [devastating wounds, psychic]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  digests: {Sanctuary: 3d1c4f92c0, Hammer Aflame: fcc2085466, (models): 85ceb60713, (options): c83c66575e, (attachments): a675748829}
