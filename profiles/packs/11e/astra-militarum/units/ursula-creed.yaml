# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ursula Creed:
    faction: Astra Militarum
    points: 85
    keywords: [astra militarum, character, epic hero, imperium, infantry, officer, ursula creed]
    toughness: 3
    save: 4+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Power weapon, Duty and Vengeance]
    rules:
      Lord Castellan:
        leading: [one more mode of voice of command]
    can_lead: [Cadian Shock Troops, Kasrkin]
weapons:
  Duty and Vengeance: {range: 12, A: 4, BS: 3+, S: 5, AP: -2, D: 1, abilities: [pistol]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  digests: {Lord Castellan: f9b4d57b99, Tactical Genius: 53be86b96a, Orders: be33fdf1a3, (models): 16f89f393c, (options): acff3f2d78, (attachments): fad8530a20}
