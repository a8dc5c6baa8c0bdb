# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Infernus Squad:
    faction: Adeptus Astartes
    points: 95
    keywords: [adeptus astartes, explosives, imperium, infantry, infernus squad, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Infernus Marine
      count: 4
      weapons: [Bolt Pistol, Ceramite Fists, Pyreblaster]
    - name: Infernus Sergeant
      weapons: [Bolt Pistol, Ceramite Fists, Pyreblaster]
    rules:
      Driven from Cover:
        friendly: ['ignores cover: ranged and own unit adeptus astartes and if the target is marked']
    sizes:
    - {models: [4, 1], points: 95}
    - {models: [9, 1], points: 190}
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Pyreblaster: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 1, torrent]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 10}
