# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathwatch Terminator Squad:
    faction: Deathwatch
    points: 190
    keywords: [adeptus astartes, deathwatch, deathwatch terminator squad, imperium, infantry, kill team, terminator]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Deathwatch Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Power fist]
    - name: Deathwatch Terminator Sergeant
      abilities: [invulnerable 4+]
      weapons: [Power fist, Storm bolter]
    rules:
      Terminatus Assault: [reroll charge]
    sizes:
    - {models: [4, 1], points: 190}
    - {models: [9, 1], points: 380}
    options:
    - model: [Deathwatch Terminator]
      replace: [Storm bolter]
      with:
      - [Assault Cannon]
      - {weapons: [Cyclone missile launcher, Storm bolter], points: 10}
      - [Heavy flamer]
      - [Plasma cannon]
      up_to: 3
    - replace: [Power fist, Storm bolter]
      with:
      - [Storm bolter, Chainfist]
      - [Storm bolter, Power weapon]
      - {weapons: [Thunder hammer], rules: {Storm Shield: {source: wargear, bearer: [+1 wounds]}}, points: 5}
      - [Twin lightning claws]
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1]}
  Chainfist:
    modes:
      standard: {range: melee, A: 2, WS: 4+, S: 8, AP: -2, D: 2}
      hunter: {range: melee, A: 3, WS: 3+, S: 12, AP: -2, D: 3, abilities: ['hunter: monster/vehicle']}
  Cyclone missile launcher:
    modes:
      krak: {range: 36, A: 2, BS: 3+, S: 10, AP: -2, D: D3+3}
      frag: {range: 36, A: 8, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 2]}
  Heavy flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Plasma cannon:
    modes:
      standard: {range: 36, A: 3, BS: 3+, S: 9, AP: -2, D: 2, abilities: [blast 1]}
      supercharge: {range: 36, A: 3, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast 1, hazardous]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Thunder hammer: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [+1 wounds]}}}
  surcharges: {from_copy: 3, later: 40}
