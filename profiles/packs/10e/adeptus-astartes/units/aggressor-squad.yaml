# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Aggressor Squad:
    faction: Adeptus Astartes
    points: 95
    keywords: [adeptus astartes, aggressor squad, gravis, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Aggressor
      count: 2
      weapons: [Flamestorm gauntlets, Twin power fists]
    - name: Aggressor Sergeant
      weapons: [Flamestorm gauntlets, Twin power fists]
    rules:
      Close-quarters Firepower: ['+1 ap: ranged and if the target is the closest']
    sizes:
    - {models: [2, 1], points: 95}
    - {models: [5, 1], points: 190}
    options:
    - replace: [Flamestorm gauntlets]
      with:
      - [Auto boltstorm gauntlets, Fragstorm grenade launcher]
      all: true
weapons:
  Auto boltstorm gauntlets: {range: 18, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [twin-linked]}
  Flamestorm gauntlets: {range: 12, A: D6+1, S: 4, AP: 0, D: 1, abilities: [twin-linked, torrent, ignores cover]}
  Fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Twin power fists: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Close-quarters Firepower: 1780cf0858, (models): 1fee96fbee, (options): 7240e5403b}
