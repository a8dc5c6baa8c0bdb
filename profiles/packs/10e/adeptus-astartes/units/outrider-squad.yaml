# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Outrider Squad:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, grenades, imperium, mounted, outrider squad]
    toughness: 5
    save: 3+
    leadership: 6+
    models:
    - name: Outrider
      count: 2
      wounds: 4
      weapons: [Heavy bolt pistol, Twin bolt rifle, Astartes chainsword]
    - name: Invader ATV
      count: 0
      wounds: 8
      weapons: [Bolt pistol, Twin bolt rifle, Onslaught gatling cannon, Close combat weapon]
    - name: Outrider Sergeant
      wounds: 4
      weapons: [Heavy bolt pistol, Twin bolt rifle, Astartes chainsword]
    rules:
      Thunderous Impact: ['+1 strength: melee and charged', '+1 damage: melee and charged']
    sizes:
    - {models: [2, 0, 1], points: 80}
    - {models: [2, 1, 1], points: 140}
    - {models: [5, 0, 1], points: 160}
    - {models: [5, 1, 1], points: 220}
    options:
    - model: [Invader ATV]
      replace: [Onslaught gatling cannon]
      with:
      - [Multi-melta]
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 5, WS: 3+, S: 4, AP: 0, D: 1}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Onslaught gatling cannon: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1, abilities: [devastating wounds]}
  Twin bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Thunderous Impact: 22502384a7, (models): a7343657b5, (options): a1602d5e0f}
