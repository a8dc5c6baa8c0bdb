# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Aggressor Squad:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, aggressor squad, gravis, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Aggressor
      count: 2
      weapons: [Flamestorm Gauntlets, Twin Power Fists]
    - name: Aggressor Sergeant
      weapons: [Flamestorm Gauntlets, Twin Power Fists]
    rules:
      Close-quarters Firestorm: ['+1 strength: melee/within 9']
    sizes:
    - {models: [2, 1], points: 90}
    - {models: [5, 1], points: 180}
    options:
    - replace: [Flamestorm Gauntlets]
      with:
      - [Auto Boltstorm Gauntlets, Fragstorm Grenade Launcher]
      all: true
weapons:
  Auto Boltstorm Gauntlets: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol, twin-linked]}
  Flamestorm Gauntlets:
    modes:
      close quarters: {range: 12, A: 3, S: 4, AP: -1, D: 1, abilities: [pistol, torrent, twin-linked]}
      ranged: {range: 12, A: 3, S: 4, AP: -1, D: 1, abilities: [blast 2, torrent, twin-linked]}
  Fragstorm Grenade Launcher: {range: 18, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Twin Power Fists: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
