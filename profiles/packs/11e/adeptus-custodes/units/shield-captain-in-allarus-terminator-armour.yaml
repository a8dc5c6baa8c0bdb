# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Shield-Captain in Allarus Terminator Armour:
    faction: Adeptus Custodes
    points: 185
    keywords: [adeptus custodes, character, imperium, infantry, shield captain, shield captain in allarus terminator armour, terminator]
    toughness: 8
    save: 2+
    wounds: 9
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Guardian spear, Balistus grenade launcher]
    options:
    - replace: [Guardian spear]
      with:
      - [Castellan axe]
    can_lead: [Allarus Custodians, Aquilon Terminators with Solarite Power Gauntlets, Aquilon Terminators with Solarite Power Talons]
weapons:
  Balistus grenade launcher: {range: 18, A: 3, BS: 2+, S: 5, AP: -1, D: 1, abilities: [assault, blast 1]}
  Castellan axe:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 2]}
      melee: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: 4}
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 2]}
      melee: {range: melee, A: 8, WS: 2+, S: 8, AP: -2, D: 2, abilities: [cleave 1]}
pack:
  faction_keywords: [Adeptus Custodes]
  surcharges: {from_copy: 2, later: 20}
