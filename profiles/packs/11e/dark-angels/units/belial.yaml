# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Belial:
    faction: Dark Angels
    points: 100
    keywords: [adeptus astartes, belial, captain, character, dark angels, deathwing, epic hero, imperium, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Master-crafted storm bolter, The Sword of Silence]
    rules:
      Grand Master of the Deathwing:
        unit: ['+1 to wound: character']
      Strikes of Retribution: [fight on death 2+]
    can_lead: [Deathwing Knights, Deathwing Terminator Squad, Terminator Squad, Terminator Assault Squad]
weapons:
  Master-crafted storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [precision]}
  The Sword of Silence: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
