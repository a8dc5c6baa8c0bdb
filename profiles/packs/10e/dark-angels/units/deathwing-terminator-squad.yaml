# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Deathwing Terminator Squad:
    faction: Dark Angels
    points: 180
    keywords: [adeptus astartes, dark angels, deathwing, deathwing terminator squad, imperium, infantry, terminator]
    toughness: 5
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Deathwing Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Power fist]
    - name: Deathwing Sergeant
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Power weapon]
    rules:
      Deathwing: [ignore hit modifiers, '+1 to hit: if the target is the oath of moment target']
    sizes:
    - {models: [4, 1], points: 180}
    - {models: [9, 1], points: 360}
    options:
    - with:
      - {rules: {Watcher in the Dark: {source: wargear, unit: ['feel no pain 4+: mortal wounds and if used']}}}
      up_to: 1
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
      - [Storm bolter, Cyclone missile launcher]
      per: 5
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Chainfist: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [anti-vehicle 3+]}
  Cyclone missile launcher:
    modes:
      krak: {range: 36, A: 2, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 36, A: 2D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [torrent, ignores cover]}
  Plasma cannon:
    modes:
      standard: {range: 36, A: D3, BS: 3+, S: 7, AP: -2, D: 1, abilities: [blast]}
      supercharge: {range: 36, A: D3, BS: 3+, S: 8, AP: -3, D: 2, abilities: [blast, hazardous]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Watcher in the Dark: {rules: {Watcher in the Dark: ['feel no pain 4+: mortal wounds and if used']}}
  digests: {Teleport Homer: 7315f0c502, Deathwing: '3429367331', Attached Unit: e97200ac36, Watcher in the Dark: c01980d11e, (models): e11732c3e8, (options): 3ba0a04740}
