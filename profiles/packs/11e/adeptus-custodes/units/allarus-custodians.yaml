# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Allarus Custodians:
    faction: Adeptus Custodes
    points: 180
    keywords: [adeptus custodes, allarus custodians, imperium, infantry, terminator]
    toughness: 8
    save: 2+
    wounds: 6
    leadership: 5+
    models:
    - name: Allarus Custodian
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Balistus grenade launcher, Guardian spear]
    rules:
      Slayer of Tyrants: ['+1 to wound: melee and enemy toughness 9+']
    sizes:
    - {models: [2], points: 180}
    - {models: [3], points: 270}
    options:
    - replace: [Guardian spear]
      with:
      - [Castellan axe]
      all: true
weapons:
  Balistus grenade launcher: {range: 18, A: 3, BS: 2+, S: 5, AP: -1, D: 1, abilities: [assault, blast 1]}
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
  surcharges: {from_copy: 3, later: 30}
