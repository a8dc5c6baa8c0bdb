# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ancient in Terminator Armour:
    faction: Adeptus Astartes
    points: 65
    keywords: [adeptus astartes, ancient, ancient in terminator armour, character, imperium, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Storm Bolter, Power fist]
    rules:
      Never Shall the Standard Fall:
        unit: ['-1 to be wounded: stronger and if it is on an objective']
    options:
    - replace: [Storm Bolter, Power fist]
      with:
      - [Twin lightning claws]
      - [Thunder hammer]
    - replace: [Power fist]
      with:
      - [Power weapon]
      - [Close combat weapon]
      - [Thunder hammer]
      - [Chainfist]
    can_support: [Deathwatch Terminator Squad, Deathwing Knights, Deathwing Terminator Squad, Terminator Assault Squad, Terminator Squad]
weapons:
  Chainfist: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2, abilities: [anti-vehicle 3+]}
  Close combat weapon: {range: melee, A: 5, WS: 2+, S: 4, AP: 0, D: 1}
  Power fist: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 2}
  Storm Bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Thunder hammer: {range: melee, A: 4, WS: 3+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Terminator Storm Shield: {}
    Master-crafted Power Weapon: {weapons: [Power weapon]}
