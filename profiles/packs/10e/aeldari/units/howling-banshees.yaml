# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Howling Banshees:
    faction: Aeldari
    points: 95
    keywords: [aeldari, aspect warriors, asuryani, howling banshees, infantry]
    toughness: 3
    save: 4+
    leadership: 6+
    models:
    - name: Howling Banshee
      count: 4
      wounds: 1
      abilities: [invulnerable 5+, 'invulnerable 4+: melee']
      weapons: [Banshee blade, Shuriken pistol]
    - name: Howling Banshee Exarch
      wounds: 2
      abilities: [invulnerable 5+, 'invulnerable 4+: melee']
      weapons: [Shuriken pistol, Banshee blade]
    rules:
      Fights First:
        bearer: [fights first]
    sizes:
    - {models: [4, 1], points: 95}
    - {models: [9, 1], points: 190}
    options:
    - model: [Howling Banshee Exarch]
      replace: [Banshee blade]
      with:
      - [Executioner]
      - [Triskele]
    - model: [Howling Banshee Exarch]
      replace: [Shuriken pistol, Banshee blade]
      with:
      - [Mirrorswords]
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
weapons:
  Banshee blade: {range: melee, A: 2, WS: 2+, S: 4, AP: -2, D: 2, abilities: [anti-infantry 3+]}
  Executioner: {range: melee, A: 3, WS: 2+, S: 6, AP: -3, D: 3, abilities: [anti-infantry 3+]}
  Mirrorswords: {range: melee, A: 4, WS: 2+, S: 4, AP: -2, D: 2, abilities: [anti-infantry 3+]}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Triskele:
    modes:
      ranged: {range: 12, A: 3, BS: 3+, S: 3, AP: -1, D: 1, abilities: [anti-infantry 3+, assault]}
      melee: {range: melee, A: 6, WS: 2+, S: 3, AP: -1, D: 1, abilities: [anti-infantry 3+]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Aspect Shrine Token: {rules: {Aspect Shrine Token: ['change one hit or wound to 6: non-own character and if used'], Aspect Shrine Token (Second): ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}
  digests: {Acrobatic: aefab03394, Aspect Shrine Token: c5e68fdcdf, (models): 34c16454d2, (options): 8591cada37}
