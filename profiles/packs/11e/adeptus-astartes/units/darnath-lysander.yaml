# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Darnath Lysander:
    faction: Imperial Fists
    points: 160
    keywords: [adeptus astartes, captain, character, darnath lysander, epic hero, imperial fists, imperium, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Fist of Dorn]
    rules:
      Rampart: ['invulnerable 2+: if used']
      Icon of Obstinacy:
        unit: [-1 to be hit]
    can_lead: [Terminator Assault Squad, Terminator Squad]
weapons:
  Fist of Dorn: {range: melee, A: 5, WS: 2+, S: 10, AP: -3, D: 3, abilities: [cleave 1, devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Imperial Fists]
