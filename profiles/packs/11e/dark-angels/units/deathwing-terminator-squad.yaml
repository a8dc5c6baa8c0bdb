# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathwing Terminator Squad:
    faction: Dark Angels
    points: 165
    keywords: [adeptus astartes, dark angels, deathwing, deathwing terminator squad, imperium, infantry, terminator]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Deathwing Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Power fist, Storm bolter]
    - name: Deathwing Sergeant
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Power weapon]
    rules:
      Deathwing: [ignore hit modifiers]
    sizes:
    - {models: [4, 1], points: 165}
    - {models: [9, 1], points: 330}
    options:
    - with:
      - {rules: {Watcher in the Dark: {source: wargear, unit: ['feel no pain 4+: mortal wounds and if used']}}}
      up_to: 1
      limits:
      - {of: [Watcher in the Dark], up_to: 1}
    - model: [Deathwing Terminator]
      replace: [Storm bolter]
      with:
      - [Plasma cannon]
      - [Heavy flamer]
      - [Assault Cannon]
      limits:
      - {of: [Assault Cannon, Cyclone missile launcher, Heavy flamer, Plasma cannon], up_to: 1, per: 5}
    - model: [Deathwing Terminator]
      replace: [Storm bolter, Power fist]
      with:
      - [Plasma cannon, Chainfist]
      - [Chainfist, Heavy flamer]
      - [Assault Cannon, Chainfist]
      limits:
      - {of: [Assault Cannon, Cyclone missile launcher, Heavy flamer, Plasma cannon], up_to: 1, per: 5}
    - model: [Deathwing Terminator]
      replace: [Power fist]
      with:
      - [Chainfist]
      - [Cyclone missile launcher, Chainfist]
      limits:
      - {of: [Assault Cannon, Cyclone missile launcher, Heavy flamer, Plasma cannon], up_to: 1, per: 5}
    - model: [Deathwing Terminator]
      with:
      - [Cyclone missile launcher]
      limits:
      - {of: [Assault Cannon, Cyclone missile launcher, Heavy flamer, Plasma cannon], up_to: 1, per: 5}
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
      standard: {range: 36, A: 3, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast 1]}
      supercharge: {range: 36, A: 3, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast 1, hazardous]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Watcher in the Dark: {rules: {Watcher in the Dark: ['feel no pain 4+: mortal wounds and if used']}}
