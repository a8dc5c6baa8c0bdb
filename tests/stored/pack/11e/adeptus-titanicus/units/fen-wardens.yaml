# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fen Wardens:
    faction: Adeptus Titanicus
    points: 90
    keywords: [fen wardens, fenfolk, infantry]
    toughness: 4
    save: 3+
    leadership: 6+
    models:
    - name: Fen Warden
      count: 4
      wounds: 2
      weapons: [Reed gun, Bog knife]
    - name: Fen Captain
      wounds: 3
      weapons: [Reed gun, Bog knife]
    rules:
      Aim: ['+1 to hit: ranged']
      Moonstruck: []
    sizes:
    - {models: [4, 1], points: 90}
    - {models: [9, 1], points: 180}
    options:
    - model: [Fen Warden]
      replace: [Reed gun]
      with:
      - [Reed cannon]
      up_to: 1
      per: 5
weapons:
  Bog knife: {range: melee, A: 2, WS: 3+, S: 4, AP: -1, D: 1}
  Reed cannon: {range: 24, A: 2, BS: 3+, S: 8, AP: -1, D: 1}
  Reed gun: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1}
pack:
  faction_keywords: [Fenfolk]
  digests: {Aim: e20975b3cd, Moonstruck: 6ed29ed4e3, (models): 25944f7ef9, (options): 23d49ff59a}
