# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Assault Intercessors with Jump Packs:
    faction: Adeptus Astartes
    points: 95
    keywords: [adeptus astartes, assault intercessors with jump packs, explosives, fly, imperium, infantry, jump pack, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Assault Intercessor with Jump Pack
      count: 4
      weapons: [Chainsword, Heavy Bolt Pistol]
    - name: Assault Intercessor Sergeant with Jump Pack
      weapons: [Heavy Bolt Pistol, Chainsword]
    rules:
      Hammer of Wrath: ['1 mortal wound on 4+ per model: melee and charged']
    sizes:
    - {models: [4, 1], points: 95}
    - {models: [9, 1], points: 190}
    options:
    - model: [Assault Intercessor Sergeant with Jump Pack]
      replace: [Heavy Bolt Pistol]
      with:
      - [Hand Flamer]
      - [Plasma pistol]
    - model: [Assault Intercessor Sergeant with Jump Pack]
      replace: [Chainsword]
      with:
      - [Power Fist]
      - [Power Weapon]
    - model: [Assault Intercessor with Jump Pack]
      replace: [Heavy Bolt Pistol]
      with:
      - [Plasma pistol]
      per: 5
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
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
  surcharges: {from_copy: 3, later: 10}
