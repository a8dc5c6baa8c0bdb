# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Assault Intercessor Squad:
    faction: Adeptus Astartes
    points: 85
    keywords: [adeptus astartes, assault intercessor squad, battleline, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Assault Intercessor
      count: 4
      weapons: [Heavy Bolt Pistol, Chainsword]
    - name: Assault Intercessor Sergeant
      weapons: [Heavy Bolt Pistol, Chainsword]
    rules:
      Targeted Intercession: ['+1 strength: melee and charged', '+1 ap: melee and charged']
    sizes:
    - {models: [4, 1], points: 85}
    - {models: [9, 1], points: 170}
    options:
    - model: [Assault Intercessor Sergeant]
      replace: [Heavy Bolt Pistol]
      with:
      - [Hand Flamer]
      - [Plasma pistol]
    - model: [Assault Intercessor Sergeant]
      replace: [Chainsword]
      with:
      - [Power Fist]
      - [Power Weapon]
      - [Thunder hammer]
weapons:
  Chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Hand Flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power Fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power Weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
