# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Asurmen:
    faction: Aeldari
    points: 135
    keywords: [aeldari, aspect warrior, asurmen, asuryani, character, epic hero, grenades, infantry, phoenix lord]
    toughness: 3
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Sword of Asur, Bloody Twins]
    rules:
      Hand of Asuryan: ['damage 3: ranged and weapon bloody twins and if used', 'anti-infantry 5+: ranged and weapon bloody twins and if used', 'devastating wounds: ranged and weapon bloody twins and if used']
    can_lead: [Dire Avengers]
weapons:
  Bloody Twins: {range: 24, A: 6, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, pistol]}
  Sword of Asur: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Asuryani]
  digests: {Tactical Acumen: dd7d5a5276, Hand of Asuryan: 043005712b, (models): 680956820c, (options): b715072bd2, (attachments): 84f6318050}
