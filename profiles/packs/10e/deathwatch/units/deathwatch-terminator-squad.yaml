# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Deathwatch Terminator Squad:
    faction: Deathwatch
    points: 190
    keywords: [adeptus astartes, deathwatch, deathwatch terminator squad, imperium, infantry, kill team, terminator]
    toughness: 5
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Deathwatch Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Power fist, Storm bolter]
    - name: Deathwatch Terminator Sergeant
      abilities: [invulnerable 4+]
      weapons: [Power fist, Storm bolter]
    rules:
      Terminatus Assault: [reroll charge]
    sizes:
    - {models: [4, 1], points: 190}
    - {models: [9, 1], points: 350}
    options:
    - replace: [Power fist, Storm bolter]
      with:
      - [Storm bolter, Power weapon]
      - [Storm bolter, Chainfist]
      - {weapons: [Thunder hammer], rules: {Storm Shield: {source: wargear, bearer: [wounds 4]}}}
      - [Twin lightning claws]
    - model: [Deathwatch Terminator]
      replace: [Storm bolter]
      with:
      - [Assault Cannon]
      - [Heavy flamer]
      - [Plasma cannon]
      - [Cyclone missile launcher, Storm bolter]
      up_to: 3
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
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [wounds 4]}}}
  digests: {Terminatus Assault: 691e81d54b, Teleport Homer: 7315f0c502, Attached Unit: f48640d30f, Storm Shield: 558cfdc9e7, (models): 9cd7f822ab, (options): b912e9bd47}
