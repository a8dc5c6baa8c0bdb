# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sentinel Guard Sodality:
    faction: Adeptus Custodes
    points: 240
    keywords: [adeptus custodes, battleline, imperium, infantry, sentinel guard sodality, trusted sentinel]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 5+
    models:
    - name: Sentinel Guard
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Sentinel blade]
    rules:
      Stand Vigil: ['lethal hits: non-monster/vehicle and if it or the target is on an objective']
      Praesidium Shield:
        source: wargear
        unit: ['-1 to be wounded: stronger']
weapons:
  Sentinel blade:
    modes:
      ranged: {range: 12, A: 4, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, pistol]}
      melee: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Praesidium Shield: {rules: {Praesidium Shield: ['-1 to be wounded: stronger']}}
    Vexilla: {}
  surcharges: {from_copy: 4, later: 30}
