# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Captain in Terminator Armour:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, captain, captain in terminator armour, character, deathwing, imperium, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Relic Weapon, Storm bolter]
    rules:
      Unstoppable Valour:
        unit: [reroll charge]
    options:
    - replace: [Relic Weapon]
      with:
      - [Relic fist]
    - replace: [Storm bolter]
      with:
      - [Combi-weapon]
    can_lead: [Deathwatch Terminator Squad, Deathwing Knights, Deathwing Terminator Squad, Terminator Assault Squad, Terminator Squad, Wolf Guard Terminators]
weapons:
  Combi-weapon:
    modes:
      damnatus: {range: 12, A: 1, BS: 2+, S: 9, AP: -3, D: D3+2, abilities: [melta 2]}
      infernus: {range: 12, A: 3, S: 4, AP: 0, D: 1, abilities: [blast 1, torrent]}
      purgatus: {range: 24, A: 2, BS: 2+, S: 7, AP: -2, D: 2}
  Relic fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic Weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
