# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Company Marines with Jump Packs:
    faction: Blood Angels
    points: 130
    keywords: [adeptus astartes, blood angels, death company, death company marines with jump packs, explosives, fly, imperium, infantry, jump pack, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Death Company Marine with Jump Pack
      count: 5
      weapons: [Heavy bolt pistol, Chainsword]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Black Rage: ['reroll hits of 1: melee']
      Savage Fury: [+1 to charge]
    sizes:
    - {models: [5], points: 130}
    - {models: [10], points: 260}
    options:
    - replace: [Chainsword]
      with:
      - [Power fist]
      per: 5
    - replace: [Chainsword]
      with:
      - [Power weapon]
      up_to: 2
      per: 5
    - replace: [Chainsword]
      with:
      - [Eviscerator]
      per: 5
    - replace: [Heavy bolt pistol]
      with:
      - [Hand flamer]
      per: 5
    - replace: [Heavy bolt pistol]
      with:
      - [Inferno pistol]
      per: 5
    - replace: [Heavy bolt pistol]
      with:
      - [Plasma pistol]
      up_to: 2
      per: 5
weapons:
  Chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Eviscerator: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 2, abilities: [cleave 1]}
  Hand flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Inferno pistol: {range: 9, A: 1, BS: 3+, S: 8, AP: -3, D: D3+2, abilities: [melta 1, pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
  surcharges: {from_copy: 3, later: 30}
