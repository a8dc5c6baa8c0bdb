# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathwing Terminator Squad:
    faction: Dark Angels
    points: 190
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
      weapons: [Storm bolter, Power fist]
    rules:
      Deathwing: [ignore hit modifiers]
    sizes:
    - {models: [4, 1], points: 190}
    - {models: [9, 1], points: 380}
    options:
    - model: [Deathwing Sergeant]
      with:
      - {rules: {Watcher in the Dark: {source: wargear, unit: ['feel no pain 4+: mortal wounds and if used']}}}
    - model: [Deathwing Sergeant]
      replace: [Power fist]
      with:
      - [Chainfist]
      - [Power weapon]
    - model: [Deathwing Terminator]
      replace: [Power fist]
      with:
      - [Chainfist]
    - model: [Deathwing Terminator]
      replace: [Storm bolter]
      with:
      - [Assault Cannon]
      - [Heavy flamer]
      - [Plasma cannon]
      - {weapons: [Storm bolter, Cyclone missile launcher], points: 10}
      per: 5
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
  surcharges: {from_copy: 3, later: 40}
