# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Heavy Intercessor Squad:
    faction: Adeptus Astartes
    points: 100
    keywords: [adeptus astartes, battleline, gravis, grenades, heavy intercessor squad, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Heavy Intercessor
      count: 4
      weapons: [Bolt pistol, Heavy bolt rifle, Close combat weapon]
    - name: Heavy Intercessor Sergeant
      weapons: [Bolt pistol, Heavy bolt rifle, Close combat weapon]
    rules:
      Unyielding in the Face of the Foe: ['+1 to save: non-attack damage 2+ and if it holds an objective']
    sizes:
    - {models: [4, 1], points: 100}
    - {models: [9, 1], points: 200}
    options:
    - model: [Heavy Intercessor]
      replace: [Heavy bolt rifle]
      with:
      - [Heavy bolter]
      per: 5
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, heavy, assault]}
  Heavy bolt rifle: {range: 30, A: 2, BS: 3+, S: 5, AP: -1, D: 2, abilities: [heavy, assault]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Unyielding in the Face of the Foe: dbc6adcf60, (models): e52fc79cc7, (options): 3a3bb214e4}
