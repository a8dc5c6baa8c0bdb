# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Drazhar:
    faction: Drukhari
    points: 85
    keywords: [aeldari, blades for hire, character, drazhar, drukhari, epic hero, infantry]
    toughness: 3
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Executioner’s demiklaives]
    rules:
      Master of Blades:
        unit: ['+1 to wound: melee and if it is empowered']
      Silent Executioner: ['reroll hits: enemy below full', 'reroll wounds: enemy below full and enemy below half']
    can_lead: [Incubi]
weapons:
  Executioner’s demiklaives:
    modes:
      single blade: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 3, abilities: [devastating wounds]}
      dual blades: {range: melee, A: 8, WS: 2+, S: 5, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Drukhari]
  digests: {Master of Blades: 83f7c13f9b, Onslaught: 6f5ebc1973, Silent Executioner: 0750f99367, (models): fe28824766, (options): b90352f2cb, (attachments): d3a8a888fe}
