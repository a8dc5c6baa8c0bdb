# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Corpuscarii Electro-Priests:
    faction: Adeptus Mechanicus
    points: 60
    keywords: [adeptus mechanicus, corpuscarii, corpuscarii electro priests, cult mechanicus, electro priests, imperium, infantry]
    toughness: 3
    wounds: 1
    leadership: 7+
    models:
    - name: Corpuscarii Electro-Priest
      count: 5
      abilities: [invulnerable 5+]
      weapons: [Electrostatic gauntlets]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Electro-shock:
        enemy: ['-2 to charge: non-own unit monster/own unit vehicle']
    sizes:
    - {models: [5], points: 60}
    - {models: [10], points: 120}
weapons:
  Electrostatic gauntlets:
    modes:
      ranged: {range: 12, A: 3, BS: 3+, S: 5, AP: 0, D: 1, abilities: [pistol, sustained hits 2]}
      melee: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1, abilities: [sustained hits 2]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Electro-shock: e531fdfa51, (models): 0d1b854c39, (options): 1b707a79c4}
