# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Assault Intercessors with Jump Packs:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, assault intercessors with jump packs, fly, grenades, imperium, infantry, jump pack, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Assault Intercessors with Jump Packs
      count: 4
      weapons: [Heavy bolt pistol, Astartes chainsword]
    - name: Assault Intercessor Sergeant with Jump Pack
      weapons: [Heavy bolt pistol, Astartes chainsword]
    rules:
      Hammer of Wrath: ['1 mortal wound on 4+ per model: melee and charged']
    sizes:
    - {models: [4, 1], points: 90}
    - {models: [9, 1], points: 170}
    options:
    - model: [Assault Intercessor Sergeant with Jump Pack]
      replace: [Heavy bolt pistol]
      with:
      - [Hand flamer]
      - [Plasma pistol]
    - model: [Assault Intercessor Sergeant with Jump Pack]
      replace: [Astartes chainsword]
      with:
      - [Power weapon]
      - [Power fist]
    - model: [Assault Intercessors with Jump Packs]
      replace: [Heavy bolt pistol]
      with:
      - [Plasma pistol]
      per: 5
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Hammer of Wrath: 3d62ce175e, (models): e80e44daa0, (options): a4d49b16f6}
