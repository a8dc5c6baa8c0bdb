# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Heavy Intercessor Squad:
    faction: Adeptus Astartes
    points: 115
    keywords: [adeptus astartes, battleline, explosives, gravis, heavy intercessor squad, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Heavy Intercessor
      count: 4
      weapons: [Bolt Pistol, Ceramite Fists, Heavy bolt rifle]
    - name: Heavy Intercessor Sergeant
      weapons: [Bolt Pistol, Ceramite Fists, Heavy bolt rifle]
    rules:
      Unyielding in the Face of the Foe: ['+1 to save: if it holds an objective']
    sizes:
    - {models: [4, 1], points: 115}
    - {models: [9, 1], points: 230}
    options:
    - model: [Heavy Intercessor]
      replace: [Heavy bolt rifle]
      with:
      - [Heavy bolter]
      per: 5
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, rapid fire 2, sustained hits 1]}
  Heavy bolt rifle: {range: 30, A: 2, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Astartes]
