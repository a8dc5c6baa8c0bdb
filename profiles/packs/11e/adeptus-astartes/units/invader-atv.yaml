# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Invader ATV:
    faction: Adeptus Astartes
    points: 60
    keywords: [adeptus astartes, frame, imperium, invader atv, mounted, vehicle]
    toughness: 6
    save: 3+
    wounds: 8
    leadership: 6+
    weapons: [Armoured Impact, Bolt Pistol, Onslaught gatling cannon, Twin bolt rifle]
    rules:
      Aggressive Reconnaissance: ['+1 to wound: ranged and if the target stands apart']
    options:
    - replace: [Onslaught gatling cannon]
      with:
      - [Multi-melta]
weapons:
  Armoured Impact: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: -1, D: 1, abilities: [devastating wounds]}
  Twin bolt rifle: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
