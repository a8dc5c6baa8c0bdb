# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ciaphas Cain:
    faction: Astra Militarum
    points: 70
    keywords: [astra militarum, character, ciaphas cain, commissar, epic hero, imperium, infantry, officer]
    toughness: 3
    save: 4+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Laspistols, Meltagun, Chainsword and Gun Butt]
    rules:
      Stealth: [stealth]
      Psychic Blank: ['feel no pain 4+: psychic/mortal wounds']
      Unparalleled Luck: ['invulnerable 2+: if used']
    can_lead: [Cadian Shock Troops, Catachan Jungle Fighters, Death Korps of Krieg, Kasrkin, Tempestus Scions]
weapons:
  Chainsword and Gun Butt: {range: melee, A: 6, WS: 2+, S: 3, AP: -1, D: 1}
  Laspistols: {range: 12, A: 2, BS: 2+, S: 3, AP: -1, D: 1, abilities: [precision]}
  Meltagun: {range: 12, A: 1, BS: 2+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
pack:
  faction_keywords: [Astra Militarum]
