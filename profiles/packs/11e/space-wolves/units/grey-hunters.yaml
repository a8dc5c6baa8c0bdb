# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Grey Hunters:
    faction: Space Wolves
    points: 180
    keywords: [adeptus astartes, battleline, explosives, grey hunters, imperium, infantry, space wolves, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Grey Hunter
      count: 9
      weapons: [Chainsword, Bolt carbine, Bolt pistol]
    - name: Grey Hunter Pack Leader
      weapons: [Bolt pistol, Bolt carbine, Chainsword]
    rules:
      Cunning Hunters: ['+1 strength: melee and if it is on an objective', '+1 ap: melee and if it is on an objective']
    options:
    - model: [Grey Hunter Pack Leader]
      replace: [Chainsword]
      with:
      - [Power fist]
      - [Power weapon]
    - model: [Grey Hunter Pack Leader]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
weapons:
  Bolt carbine: {range: 24, A: 3, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
