# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Vertus Praetors:
    faction: Adeptus Custodes
    points: 150
    keywords: [adeptus custodes, fly, imperium, mounted, vertus praetors]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 6+
    models:
    - name: Vertus Praetor
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Interceptor lance, Salvo launcher]
    rules:
      Quicksilver Execution: ['2 mortal wounds on 2+ per model: non-monster/vehicle and if used']
    sizes:
    - {models: [2], points: 150}
    - {models: [3], points: 225}
    options:
    - replace: [Salvo launcher]
      with:
      - [Vertus hurricane bolter]
weapons:
  Interceptor lance: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [lance]}
  Salvo launcher: {range: 24, A: 1, BS: 2+, S: 10, AP: -3, D: D6+1, abilities: [twin-linked]}
  Vertus hurricane bolter: {range: 18, A: 3, BS: 2+, S: 4, AP: -1, D: 2, abilities: [rapid fire 3, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Turbo-boost: 578f1f376e, Quicksilver Execution: a90ca826f3, (models): c37dfccb7e, (options): 86ce3c6d83}
