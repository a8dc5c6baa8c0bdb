# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Castellan Crowe:
    faction: Grey Knights
    points: 105
    keywords: [castellan crowe, character, epic hero, grenades, grey knights, imperium, infantry, psyker]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm bolter, Purifying Flame, Black Blade of Antwyr]
    rules:
      Champion of the Order of Purifiers:
        leading: ['+1 attacks: weapon purifying flame']
      Foesight: ['reroll hits: character']
    can_lead: [Purifier Squad]
weapons:
  Black Blade of Antwyr: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [devastating wounds, precision]}
  Purifying Flame: {range: 18, A: 3, BS: 2+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 2+, ignores cover, psychic]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  digests: {Champion of the Order of Purifiers: 19eb380674, Foesight: 3ffd24cf6a, (models): a95b9448ea, (options): 23ffd43ccc, (attachments): df80dce1de}
