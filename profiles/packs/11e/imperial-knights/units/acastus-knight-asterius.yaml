# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Acastus Knight Asterius:
    faction: Imperial Knights
    points: 785
    keywords: [acastus, acastus knight asterius, frame, imperial knights, imperium, knight asterius, titanic, towering, vehicle, walker]
    toughness: 13
    save: 2+
    wounds: 30
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Titanic feet, 2x Twin conversion beam cannon, 2x Asterius volkite culverin, Karacnos mortar battery]
    rules:
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Sunderer of Fortresses:
        bearer: ['+1 strength: vehicle and non-fortification', '+1 damage: vehicle and non-fortification', '+2 strength: fortification', '+2 damage: fortification']
      Damaged:
        bearer: [damaged 10]
weapons:
  Asterius volkite culverin: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 2, abilities: [devastating wounds]}
  Karacnos mortar battery: {range: 48, A: D6+3, BS: 3+, S: 6, AP: -1, D: 1, abilities: [anti-infantry 2+, blast, ignores cover, indirect fire]}
  Titanic feet: {range: melee, A: 6, WS: 4+, S: 10, AP: -1, D: 2}
  Twin conversion beam cannon: {range: 48, A: 3, BS: 3+, S: 16, AP: -2, D: 6, abilities: [sustained hits D3, twin-linked, conversion 18]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 75}
  digests: {Sunderer of Fortresses: a7f0b57d51, Conversion: 4c829001fa, Damaged: f40e2fafac, (models): d1108fa5e3, (options): e02f73d45e}
