# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fulgurite Electro-Priests:
    faction: Adeptus Mechanicus
    points: 65
    keywords: [adeptus mechanicus, cult mechanicus, electro priests, fulgurite, fulgurite electro priests, imperium, infantry]
    toughness: 3
    wounds: 1
    leadership: 7+
    models:
    - name: Fulgurite Electro-Priest
      count: 5
      abilities: [invulnerable 5+]
      weapons: [Electroleech stave]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Electro-infusion: ['-1 to be wounded: led']
    sizes:
    - {models: [5], points: 65}
    - {models: [10], points: 130}
weapons:
  Electroleech stave: {range: melee, A: 2, WS: 3+, S: 6, AP: -1, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Electro-infusion: 272ac4a181, (models): cbf2d25250, (options): 87ac70042c}
