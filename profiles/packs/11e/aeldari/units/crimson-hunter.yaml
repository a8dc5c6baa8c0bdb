# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Crimson Hunter:
    faction: Aeldari
    points: 160
    keywords: [aeldari, aircraft, aspect warrior, asuryani, crimson hunter, fly, vehicle, ynnari]
    toughness: 8
    save: 3+
    wounds: 12
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Pulse laser, Wraithbone hull, 2x Starcannon]
    rules:
      Skyhunter:
        bearer: ['+1 to hit: ranged and fly', '+1 to wound: ranged and fly']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Starcannon, Starcannon]
      with:
      - [2x Bright lance]
weapons:
  Bright lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Pulse laser: {range: 48, A: 3, BS: 3+, S: 9, AP: -2, D: D6}
  Starcannon: {range: 36, A: 2, BS: 3+, S: 8, AP: -3, D: 2}
  Wraithbone hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  without: [Battle Focus]
  digests: {Skyhunter: cfb0c17382, Damaged: e89ea3e0d8, (models): 1bb4975514, (options): 1676473ea9}
