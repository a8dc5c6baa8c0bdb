# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Prince Yriel:
    faction: Aeldari
    points: 95
    keywords: [aeldari, anhrathe, asuryani, character, epic hero, infantry, prince yriel]
    toughness: 3
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Eye of Wrath, Shuriken pistol, Spear of Twilight]
    rules:
      Piratical Hero:
        leading: [sustained hits 1, +1 to hit]
    can_lead: [Corsair Voidreavers, Corsair Voidscarred]
weapons:
  Eye of Wrath: {range: 6, A: 3, BS: 2+, S: 6, AP: -2, D: 2, abilities: [assault, pistol]}
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Spear of Twilight: {range: melee, A: 5, WS: 2+, S: 7, AP: -3, D: 3, abilities: [lance]}
pack:
  faction_keywords: [Asuryani]
  digests: {Piratical Hero: 4658a975f3, Prince of Corsairs: 30b6eb46fe, (models): 95531ca737, (options): 04ac55b883, (attachments): 44d8b28a2a}
