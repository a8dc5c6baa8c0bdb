# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Crusader Squad:
    faction: Black Templars
    points: 160
    keywords: [adeptus astartes, battleline, black templars, crusader squad, explosives, imperium, infantry, tacticus]
    wounds: 2
    leadership: 6+
    models:
    - name: Initiate
      count: 5
      toughness: 5
      save: 3+
      weapons: [Close combat weapon, Bolt rifle, Bolt pistol]
    - name: Neophyte
      count: 4
      toughness: 4
      save: 4+
      weapons: [Neophyte Chainsword, Bolt pistol]
    - name: Sword Brother
      toughness: 5
      save: 3+
      weapons: [Heavy bolt pistol, Master-crafted power weapon]
    sizes:
    - {models: [5, 4, 1], points: 160}
    - {models: [11, 8, 1], points: 305}
    options:
    - model: [Initiate]
      replace: [Bolt rifle]
      with:
      - [Heavy bolt pistol, Initiate chainsword]
    - model: [Neophyte]
      replace: [Bolt pistol, Neophyte Chainsword]
      with:
      - [Shotgun, Combat Knife]
    - model: [Sword Brother]
      replace: [Heavy bolt pistol]
      with:
      - [Hand Flamer]
    - model: [Initiate]
      replace: [Bolt rifle]
      with:
      - [Heavy bolt pistol, Power fist]
      - [Pyreblaster]
      up_to: 2
      per: 10
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Bolt rifle:
    modes:
      focused fire: {range: 24, A: 1, BS: 3+, S: 6, AP: -1, D: 2, abilities: [heavy, rapid fire 1]}
      saturation: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 1]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Combat Knife: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Hand Flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Initiate chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Master-crafted power weapon: {range: melee, A: 3, WS: 2+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Neophyte Chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Pyreblaster: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 1, torrent]}
  Shotgun: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, blast 1]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  wargear:
    Astartes chainsword: {weapons: [Neophyte Chainsword]}
    Neophyte firearm: {weapons: [Shotgun]}
    Pyre pistol: {weapons: [Hand Flamer]}
