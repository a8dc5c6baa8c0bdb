# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ancient in Terminator Armour:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, ancient, ancient in terminator armour, character, deathwing, imperium, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm Bolter, Master-crafted Power Weapon]
    rules:
      Never Shall the Standard Fall:
        unit: ['-1 to be wounded: stronger and if it is on an objective']
    can_support: [Deathwatch Terminator Squad, Deathwing Knights, Deathwing Terminator Squad, Terminator Assault Squad, Terminator Squad, Wolf Guard Terminators]
weapons:
  Master-crafted Power Weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 2}
  Storm Bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Terminator Storm Shield: {}
    Power weapon: {weapons: [Master-crafted Power Weapon]}
