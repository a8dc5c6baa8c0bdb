# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Terminator Squad:
    faction: Black Templars
    points: 175
    keywords: [adeptus astartes, black templars, imperium, infantry, terminator, terminator squad]
    toughness: 5
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Power fist]
    - name: Terminator Squad Leader
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Power fist]
    sizes:
    - {models: [4, 1], points: 175}
    - {models: [9, 1], points: 330}
    options:
    - model: [Terminator Squad Leader]
      replace: [Power fist]
      with:
      - [Power weapon]
    - replace: [Power fist]
      with:
      - [Chainfist]
    - model: [Terminator]
      replace: [Storm bolter]
      with:
      - [Assault Cannon]
      - [Heavy flamer]
      - [Cyclone missile launcher, Storm bolter]
      per: 5
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Chainfist: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [anti-vehicle 3+]}
  Cyclone missile launcher:
    modes:
      krak: {range: 36, A: 2, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 36, A: 2D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Teleport Homer: 7315f0c502, Judgement of the Weak: c86d7c0658, (models): 696f973e5d, (options): 1c89b33e15}
