# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Darnath Lysander:
    faction: Imperial Fists
    points: 100
    keywords: [adeptus astartes, captain, character, darnath lysander, epic hero, imperial fists, imperium, infantry, terminator]
    toughness: 5
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Fist of Dorn]
    rules:
      Icon of Obstinacy:
        unit: ['-1 to be wounded: non-weaker']
      Rampart: ['invulnerable 2+: if used']
    can_lead: [Terminator Assault Squad, Terminator Squad, Deathwing Terminator Squad, Deathwing Knights, Deathwatch Terminator Squad]
weapons:
  Fist of Dorn: {range: melee, A: 5, WS: 2+, S: 10, AP: -3, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Imperial Fists]
  digests: {Icon of Obstinacy: dddfe357a2, Rampart: 0faf27695c, Inspiring Commander: 872ce8374d, (models): 3f7aa39461, (options): c9ee1e1b93, (attachments): 62f2e1e93b}
