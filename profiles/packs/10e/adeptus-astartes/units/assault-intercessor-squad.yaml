# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Assault Intercessor Squad:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, assault intercessor squad, battleline, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Assault Intercessor
      count: 4
      weapons: [Heavy bolt pistol, Astartes chainsword]
    - name: Assault Intercessor Sergeant
      weapons: [Heavy bolt pistol, Astartes chainsword]
    rules:
      Targeted Intercession: ['reroll wounds of 1: melee', 'reroll wounds: melee and if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
    options:
    - model: [Assault Intercessor Sergeant]
      replace: [Astartes chainsword]
      with:
      - [Power fist]
      - [Power weapon]
      - [Thunder hammer]
    - model: [Assault Intercessor Sergeant]
      replace: [Heavy bolt pistol]
      with:
      - [Hand flamer]
      - [Plasma pistol]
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
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Targeted Intercession: f87909c0e0, (models): ff240e47a2, (options): cfd619f179}
