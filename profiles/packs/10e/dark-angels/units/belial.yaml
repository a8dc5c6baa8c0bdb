# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Belial:
    faction: Dark Angels
    points: 85
    keywords: [adeptus astartes, belial, captain, character, dark angels, deathwing, epic hero, imperium, infantry, terminator]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Master-crafted storm bolter, The Sword of Silence]
    rules:
      Grand Master of the Deathwing:
        leading: ['precision: critical hit']
      Strikes of Retribution: ['1 mortal wound on 4+ per attack allocated up to 6 times: melee']
    can_lead: [Deathwing Knights, Deathwing Terminator Squad, Terminator Assault Squad, Terminator Squad, Deathwatch Terminator Squad]
weapons:
  Master-crafted storm bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 2, abilities: [rapid fire 2, precision]}
  The Sword of Silence: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Grand Master of the Deathwing: b9a8dd0591, Strikes of Retribution: b600e43e49, (models): 640f2748ac, (options): 85b579a7b4, (attachments): ca05f69335}
