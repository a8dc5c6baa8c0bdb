# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Invader ATVs:
    faction: Adeptus Astartes
    points: 65
    keywords: [adeptus astartes, frame, imperium, invader atv, mounted, ravenwing, vehicle]
    toughness: 6
    save: 3+
    wounds: 8
    leadership: 6+
    models:
    - name: Invader ATV
      weapons: [Armoured Impact, Bolt Pistol, Onslaught gatling cannon, Twin bolt rifle]
    rules:
      Aggressive Reconnaissance: ['+1 to wound: ranged and if the target stands apart']
    sizes:
    - {models: [1], points: 65}
    - {models: [2], points: 130}
    options:
    - replace: [Onslaught gatling cannon]
      with:
      - {weapons: [Multi-melta], points: 5}
      all: true
weapons:
  Armoured Impact: {range: melee, A: 4, WS: 3+, S: 5, AP: 0, D: 1}
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: -1, D: 1, abilities: ['devastating wounds: non-monster/vehicle']}
  Twin bolt rifle: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  aliases: [Invader ATV]
  surcharges: {from_copy: 3, later: 10}
