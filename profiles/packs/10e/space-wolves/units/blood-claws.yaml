# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Blood Claws:
    faction: Space Wolves
    points: 135
    keywords: [adeptus astartes, battleline, blood claws, grenades, imperium, infantry, space wolves, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Blood Claw
      count: 9
      weapons: [Bolt pistol, Astartes chainsword]
    - name: Blood Claw Pack Leader
      weapons: [Bolt pistol, Astartes chainsword]
    sizes:
    - {models: [9, 1], points: 135}
    - {models: [19, 1], points: 285}
    options:
    - model: [Blood Claw Pack Leader]
      replace: [Astartes chainsword]
      with:
      - [Power weapon]
    - model: [Blood Claw Pack Leader]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {Berserk Charge: 9a9f01f5dc, (models): 8c14992298, (options): 878c949fa2}
