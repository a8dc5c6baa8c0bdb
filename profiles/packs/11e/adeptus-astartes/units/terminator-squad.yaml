# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Terminator Squad:
    faction: Adeptus Astartes
    points: 190
    keywords: [adeptus astartes, deathwing, imperium, infantry, terminator, terminator squad]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Storm Bolter, Power Fist]
    - name: Terminator Sergeant
      abilities: [invulnerable 4+]
      weapons: [Storm Bolter, Power Fist]
    rules:
      Fury of the First: ['+1 ap: melee/within 9']
    sizes:
    - {models: [4, 1], points: 190}
    - {models: [9, 1], points: 380}
    options:
    - model: [Terminator Sergeant]
      replace: [Power Fist]
      with:
      - [Chainfist]
      - [Power Weapon]
    - model: [Terminator]
      replace: [Power Fist]
      with:
      - [Chainfist]
    - model: [Terminator]
      replace: [Storm Bolter]
      with:
      - [Assault Cannon]
      - [Heavy Flamer]
      - {weapons: [Cyclone Missile Launcher, Storm Bolter], points: 10}
      per: 5
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
  Chainfist:
    modes:
      hunter: {range: melee, A: 3, WS: 3+, S: 12, AP: -2, D: 3, abilities: ['hunter: monster/vehicle']}
      standard: {range: melee, A: 2, WS: 4+, S: 8, AP: -2, D: 2}
  Cyclone Missile Launcher:
    modes:
      frag: {range: 36, A: 8, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 2]}
      krak: {range: 36, A: 2, BS: 3+, S: 10, AP: -2, D: D3+3}
  Heavy Flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Power Fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power Weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
  Storm Bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 40}
