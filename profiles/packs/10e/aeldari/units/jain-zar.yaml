# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Jain Zar:
    faction: Aeldari
    points: 120
    keywords: [aeldari, aspect warrior, asuryani, character, epic hero, infantry, jain zar, phoenix lord]
    toughness: 3
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Silent Death, Blade of Destruction]
    rules:
      Fights First: [fights first]
      Storm of Silence: ['reroll wounds: character']
    can_lead: [Howling Banshees]
weapons:
  Blade of Destruction: {range: melee, A: 8, WS: 2+, S: 6, AP: -3, D: 2, abilities: [anti-infantry 3+]}
  Silent Death: {range: 12, A: 6, BS: 2+, S: 6, AP: -2, D: 1, abilities: [assault]}
pack:
  faction_keywords: [Asuryani]
  digests: {Whirling Death: 42017cf3cb, Storm of Silence: eae9a87f05, (models): 038e4ac528, (options): ec81e5f8dc, (attachments): 020540261c}
