# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Librarian in Terminator Armour:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, character, deathwing, imperium, infantry, librarian in terminator armour, psyker, terminator]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Force weapon, Smite, Storm Bolter]
    rules:
      Psychic Hood:
        unit: ['feel no pain 4+: psychic']
      Might of Heroes:
        unit: ['+2 strength: melee and if used']
      Thunderous Force:
        unit: ['+6 range: ranged and if used']
    can_lead: [Deathwatch Terminator Squad, Deathwing Knights, Deathwing Terminator Squad, Terminator Assault Squad, Terminator Squad, Wolf Guard Terminators]
weapons:
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Smite:
    modes:
      focused witchfire: {range: 24, A: D3+3, BS: 3+, S: 6, AP: -2, D: 2, abilities: [devastating wounds, hazardous, psychic]}
      witchfire: {range: 24, A: D6, BS: 3+, S: 6, AP: -1, D: 2, abilities: [psychic]}
  Storm Bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
