# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Khârn the Betrayer:
    faction: World Eaters
    points: 100
    keywords: [chaos, character, epic hero, grenades, infantry, khorne, khârn the betrayer, world eaters]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Plasma pistol, Gorechild]
    rules:
      Legendary Killer:
        leading: ['reroll hits of 1: melee', 'reroll wounds of 1: melee']
      Berzerker Frenzy: [gets back up on 2+, gets back up with 3 wounds]
    can_lead: [Khorne Berzerkers]
weapons:
  Gorechild: {range: melee, A: 8, WS: 2+, S: 7, AP: -2, D: 3}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [World Eaters]
  digests: {Legendary Killer: d56e1be580, The Betrayer: 0ce5022a28, Berzerker Frenzy: ac56775aaf, (models): a3a973f08c, (options): 5b879679f4, (attachments): 0f77abcb67}
