# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Crusader Squad:
    faction: Black Templars
    points: 150
    keywords: [adeptus astartes, battleline, black templars, crusader squad, grenades, imperium, infantry, tacticus]
    toughness: 4
    wounds: 2
    leadership: 6+
    models:
    - name: Primaris Initiate
      count: 5
      save: 3+
      weapons: [Bolt pistol, Bolt rifle, Close combat weapon]
    - name: Primaris Neophyte
      count: 4
      save: 4+
      weapons: [Bolt pistol, Astartes chainsword]
    - name: Primaris Sword Brother
      save: 3+
      weapons: [Heavy bolt pistol, Master-crafted power weapon]
    sizes:
    - {models: [5, 4, 1], points: 150}
    - {models: [11, 8, 1], points: 300}
    options:
    - model: [Primaris Neophyte]
      replace: [Bolt pistol, Astartes chainsword]
      with:
      - [Neophyte firearm, Close combat weapon]
    - model: [Primaris Sword Brother]
      replace: [Heavy bolt pistol]
      with:
      - [Pyre pistol]
    - model: [Primaris Initiate]
      replace: [Bolt rifle]
      with:
      - [Heavy bolt pistol, Power fist]
      - [Pyreblaster]
      up_to: 2
      per: 10
    - model: [Primaris Initiate]
      replace: [Bolt rifle]
      with:
      - [Heavy bolt pistol, Astartes chainsword]
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [heavy, assault]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 3, WS: 2+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Neophyte firearm: {range: 18, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Pyreblaster: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [torrent, ignores cover]}
  Pyre pistol: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Righteous Zeal: 11a1ae1f2e, Attached Unit: 798506a205, (models): 2d20013da4, (options): f7f567c897}
