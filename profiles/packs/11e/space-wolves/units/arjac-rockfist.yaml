# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Arjac Rockfist:
    faction: Space Wolves
    points: 105
    keywords: [adeptus astartes, arjac rockfist, character, epic hero, imperium, infantry, space wolves, terminator]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Foehammer]
    rules:
      Champion of the Kingsguard: ['reroll hits of 1: character', 'reroll wounds of 1: character']
      Anvil of Endurance:
        unit: [fight on death 4+]
    can_lead: [Wolf Guard Terminators, Terminator Assault Squad, Terminator Squad]
weapons:
  Foehammer:
    modes:
      ranged: {range: 9, A: 1, BS: 2+, S: 10, AP: -2, D: 3, abilities: [anti-monster/vehicle 3+, assault]}
      melee: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: 3, abilities: [anti-monster/vehicle 3+, precision]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
