# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Succubus:
    faction: Drukhari
    points: 50
    keywords: [aeldari, character, drukhari, infantry, succubus, wych cult]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Archite glaive and agoniser]
    rules:
      Lithe Agility:
        unit: ['reroll charge: if it is empowered']
      Storm of Blades:
        leading: ['sustained hits 1: melee']
      Bloody Spectacle: ['reroll hits: melee and character', 'reroll wounds: melee and character']
    can_lead: [Wyches]
weapons:
  Archite glaive and agoniser: {range: melee, A: 7, WS: 2+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+, precision]}
pack:
  faction_keywords: [Drukhari]
  digests: {Lithe Agility: f248c5a846, Storm of Blades: 1bd217a390, Bloody Spectacle: 2072a54263, (models): e006ed3419, (options): 82a55fa75b, (attachments): c1bf28615a}
