# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Grey Hunters:
    faction: Space Wolves
    points: 165
    keywords: [adeptus astartes, battleline, grenades, grey hunters, imperium, infantry, space wolves, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Grey Hunter
      count: 9
      weapons: [Bolt carbine, Bolt pistol, Astartes chainsword]
    - name: Grey Hunter Pack Leader
      weapons: [Bolt carbine, Bolt pistol, Astartes chainsword]
    rules:
      Cunning Hunters: [reroll wounds of 1, 'reroll wounds: if the target is on an objective']
    options:
    - model: [Grey Hunter Pack Leader]
      replace: [Astartes chainsword]
      with:
      - [Power fist]
      - [Power weapon]
    - model: [Grey Hunter Pack Leader]
      replace: [Bolt carbine]
      with:
      - [Plasma pistol]
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Bolt carbine: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {Cunning Hunters: d69c2bd1b6, (models): d75a1b718b, (options): 57b89d8dad}
