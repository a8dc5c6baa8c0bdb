# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Death Company Marines with Jump Packs:
    faction: Blood Angels
    points: 120
    keywords: [adeptus astartes, blood angels, death company, death company marines, death company marines with jump packs, fly, grenades, imperium, infantry, jump pack, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Death Company Marine with Jump Packs
      count: 5
      weapons: [Heavy bolt pistol, Astartes chainsword]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Black Rage:
        bearer: ['reroll hits: melee']
      Savage Fury: [reroll charge]
    sizes:
    - {models: [5], points: 120}
    - {models: [10], points: 230}
    options:
    - replace: [Heavy bolt pistol, Astartes chainsword]
      with:
      - [Hand flamer, Astartes chainsword]
      - [Hand flamer, Power fist]
      - [Hand flamer, Power weapon]
      - [Heavy bolt pistol, Power fist]
      - [Heavy bolt pistol, Power weapon]
      - [Inferno pistol, Astartes chainsword]
      - [Inferno pistol, Power fist]
      - [Inferno pistol, Power weapon]
      - [Plasma pistol, Astartes chainsword]
      - [Plasma pistol, Power fist]
      - [Plasma pistol, Power weapon]
      per: 5
    - replace: [Astartes chainsword]
      with:
      - [Power fist]
      - [Power weapon]
      up_to: 1
    - replace: [Astartes chainsword]
      with:
      - [Eviscerator]
      per: 5
    - replace: [Heavy bolt pistol]
      with:
      - [Plasma pistol]
      per: 5
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Eviscerator: {range: melee, A: 3, WS: 4+, S: 7, AP: -2, D: 2, abilities: [sustained hits 1]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [pistol, melta 2]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Black Rage: 301829c2a8, Savage Fury: 743cc3403a, Attached Unit: 76e28a5445, (models): 523f9897e4, (options): f55a7b8030}
