# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Custodian Wardens:
    faction: Adeptus Custodes
    points: 200
    keywords: [adeptus custodes, custodian wardens, imperium, infantry, trusted sentinel]
    toughness: 7
    save: 2+
    wounds: 6
    leadership: 5+
    models:
    - name: Custodian Warden
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Guardian spear]
    rules:
      Living Fortress: [-1 ap taken]
    sizes:
    - {models: [2], points: 200}
    - {models: [3], points: 295}
    options:
    - replace: [Guardian spear]
      with:
      - [Castellan axe]
      all: true
weapons:
  Castellan axe:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 2]}
      melee: {range: melee, A: 3, WS: 2+, S: 10, AP: -2, D: 4}
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 2]}
      melee: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Vexilla: {}
  surcharges: {from_copy: 2, later: 30}
