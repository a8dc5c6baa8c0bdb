# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Custodian Guard Sodality:
    faction: Adeptus Custodes
    points: 240
    keywords: [adeptus custodes, battleline, custodian guard sodality, imperium, infantry, trusted sentinel]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 5+
    models:
    - name: Custodian Guard
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Guardian spear]
    rules:
      Impenetrable Defence: ['sustained hits 1: non-monster/vehicle and if it or the target is on an objective']
weapons:
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 2]}
      melee: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2}
  Sentinel blade:
    modes:
      ranged: {range: 12, A: 4, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, pistol]}
      melee: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
  aliases: [Custodian Guard]
  wargear:
    Vexilla: {}
    Sentinel blade: {weapons: [Sentinel blade]}
    Praesidium Shield: {rules: {Praesidium Shield: ['-1 to be wounded: stronger']}}
  surcharges: {from_copy: 4, later: 30}
