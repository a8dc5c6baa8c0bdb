# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kataphron Breachers:
    faction: Adeptus Mechanicus
    points: 160
    keywords: [adeptus mechanicus, breachers, cult mechanicus, imperium, infantry, kataphron, kataphron breachers]
    toughness: 7
    save: 3+
    wounds: 3
    leadership: 7+
    models:
    - name: Kataphron Breacher
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Arc claw, Heavy arc rifle]
    rules:
      Breaching Command: [reroll hits of 1, 'reroll hits: if battleline is near']
    sizes:
    - {models: [3], points: 160}
    - {models: [6], points: 320}
    options:
    - replace: [Arc claw]
      with:
      - [Hydraulic claw]
    - replace: [Heavy arc rifle]
      with:
      - [Torsion cannon]
weapons:
  Arc claw: {range: melee, A: 4, WS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-vehicle 4+]}
  Heavy arc rifle: {range: 30, A: 2, BS: 4+, S: 8, AP: -2, D: 3, abilities: [anti-vehicle 4+, rapid fire 2]}
  Hydraulic claw: {range: melee, A: 2, WS: 4+, S: 8, AP: -2, D: 3}
  Torsion cannon: {range: 36, A: D3, BS: 4+, S: 6, AP: -2, D: 2, abilities: [anti-infantry 2+, blast]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Breaching Command: 1e6e433765, (models): d91429a7dd, (options): 716d75c12c}
