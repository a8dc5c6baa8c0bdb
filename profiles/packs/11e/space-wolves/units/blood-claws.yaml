# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Blood Claws:
    faction: Space Wolves
    points: 150
    keywords: [adeptus astartes, battleline, blood claws, explosives, imperium, infantry, space wolves, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Blood Claw
      count: 9
      weapons: [Bolt pistol, Chainsword]
    - name: Blood Claw Pack Leader
      weapons: [Bolt pistol, Chainsword]
    sizes:
    - {models: [9, 1], points: 150}
    - {models: [19, 1], points: 290}
    options:
    - model: [Blood Claw Pack Leader]
      replace: [Chainsword]
      with:
      - [Power weapon]
    - model: [Blood Claw Pack Leader]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
