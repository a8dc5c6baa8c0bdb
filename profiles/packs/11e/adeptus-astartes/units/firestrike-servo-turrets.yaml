# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Firestrike Servo-turrets:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, artillery, firestrike servo turrets, imperium, vehicle]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    models:
    - name: Firestrike Servo-turret
      weapons: [Twin Firestrike las-talon, Hovering Bulk]
    rules:
      Sentinel Protocols: [overwatch hits 4+]
    sizes:
    - {models: [1], points: 80}
    - {models: [2], points: 160}
    options:
    - replace: [Twin Firestrike las-talon]
      with:
      - [Twin Firestrike autocannon]
weapons:
  Hovering Bulk: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Twin Firestrike autocannon: {range: 48, A: 4, BS: 2+, S: 9, AP: -1, D: 3, abilities: [rapid fire 2, twin-linked]}
  Twin Firestrike las-talon: {range: 36, A: 2, BS: 2+, S: 10, AP: -3, D: D3+3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
