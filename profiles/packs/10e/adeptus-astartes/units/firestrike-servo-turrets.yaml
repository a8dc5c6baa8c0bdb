# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Firestrike Servo-turrets:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, artillery, firestrike servo turrets, imperium, vehicle]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    models:
    - name: Firestrike Servo-turret
      weapons: [Twin Firestrike las-talon, Close combat weapon]
    rules:
      Sentinel Protocols: [overwatch hits 4+]
    sizes:
    - {models: [1], points: 75}
    - {models: [2], points: 150}
    options:
    - replace: [Twin Firestrike las-talon]
      with:
      - [Twin Firestrike autocannon]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Twin Firestrike autocannon: {range: 48, A: 3, BS: 2+, S: 9, AP: -1, D: 3, abilities: [twin-linked]}
  Twin Firestrike las-talon: {range: 36, A: 2, BS: 2+, S: 10, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Sentinel Protocols: 2bca80bffe, (models): 1da8cfbaa6, (options): a0dbef047b}
