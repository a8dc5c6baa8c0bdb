# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vertus Praetors:
    faction: Adeptus Custodes
    points: 220
    keywords: [adeptus custodes, fly, imperium, mounted, vertus praetors]
    toughness: 8
    save: 2+
    wounds: 7
    leadership: 5+
    models:
    - name: Vertus Praetor
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Interceptor lance, Salvo launcher]
    rules:
      Quicksilver Execution: ['sustained hits 1: melee and charged']
    sizes:
    - {models: [2], points: 220}
    - {models: [3], points: 330}
    options:
    - replace: [Salvo launcher]
      with:
      - [Hurricane Bolter]
      all: true
weapons:
  Hurricane Bolter: {range: 18, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [rapid fire 3, twin-linked]}
  Interceptor lance: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2, abilities: [lance]}
  Salvo launcher: {range: 24, A: 2, BS: 2+, S: 10, AP: -2, D: D3+2}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Vertus hurricane bolter: {weapons: [Hurricane Bolter]}
  surcharges: {from_copy: 2, later: 20}
