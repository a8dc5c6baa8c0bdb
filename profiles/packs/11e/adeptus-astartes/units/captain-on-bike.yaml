# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Captain on Bike:
    faction: Adeptus Astartes
    keywords: [adeptus astartes, captain on bike, character, explosives, imperium, mounted]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Twin bolt rifle]
    rules:
      Into the Fray:
        unit: ['cleave 1: melee and charged']
    options:
    - with:
      - [Plasma pistol]
weapons:
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Twin bolt rifle: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
