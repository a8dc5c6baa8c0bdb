# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kharseth:
    faction: Aeldari
    points: 80
    keywords: [aeldari, anhrathe, asuryani, character, epic hero, infantry, kharseth, psyker]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Dread of the Deep Void, Waystave]
    rules:
      Fury of the Void:
        friendly: ['+1 strength: own aeldari and if the target is riven']
    can_lead: [Corsair Voidreavers, Corsair Voidscarred]
weapons:
  Dread of the Deep Void: {range: 24, A: D6+2, BS: 3+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 2+, blast, hazardous, ignores cover, psychic]}
  Waystave: {range: melee, A: 3, WS: 2+, S: 3, AP: 0, D: 3, abilities: [anti-infantry 2+, psychic]}
pack:
  faction_keywords: [Asuryani]
  digests: {Aethersense: db0499a9c0, Fury of the Void: 2686ece54d, (models): 23795765de, (options): 9894b28985, (attachments): c28b08d1ef}
