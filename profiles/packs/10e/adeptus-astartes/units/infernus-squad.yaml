# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Infernus Squad:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, grenades, imperium, infantry, infernus squad, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Infernus Marine
      count: 4
      weapons: [Bolt pistol, Pyreblaster, Close combat weapon]
    - name: Infernus Sergeant
      weapons: [Bolt pistol, Pyreblaster, Close combat weapon]
    sizes:
    - {models: [4, 1], points: 90}
    - {models: [9, 1], points: 180}
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Pyreblaster: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Incendiary Terror: f62ae6f4f2, (models): 97f170f21d, (options): 3d896d9afa}
