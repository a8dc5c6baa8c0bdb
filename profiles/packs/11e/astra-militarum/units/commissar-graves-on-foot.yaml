# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Commissar Graves on Foot:
    faction: Astra Militarum
    points: 65
    keywords: [astra militarum, character, commissar graves on foot, epic hero, imperium, infantry, officer]
    toughness: 3
    save: 4+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Bolt Pistol, Power sword and Manus Mortis]
    can_lead: [Cadian Shock Troops, Catachan Jungle Fighters, Death Korps of Krieg, Kasrkin, Krieg Combat Engineers, Tempestus Scions]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Power sword and Manus Mortis: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Astra Militarum]
  digests: {Icon of Discipline: 5e7d0a91fc, Brutal Disciplinarian: 92012c2f2b, Using Commissar Graves: f7f99d7cf8, Orders: b72ddd1fe7, (models): 92275e9618, (options): 6303233e47, (attachments): 64c30f18f3}
