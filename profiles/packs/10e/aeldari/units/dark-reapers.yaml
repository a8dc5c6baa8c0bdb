# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Dark Reapers:
    faction: Aeldari
    points: 90
    keywords: [aeldari, aspect warriors, asuryani, dark reapers, infantry]
    toughness: 3
    save: 3+
    leadership: 6+
    models:
    - name: Dark Reaper
      count: 4
      wounds: 1
      abilities: [invulnerable 5+]
      weapons: [Reaper launcher, Close combat weapon]
    - name: Dark Reaper Exarch
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Reaper launcher, Close combat weapon]
    rules:
      Inescapable Accuracy: ['ignore hit modifiers: ranged']
    sizes:
    - {models: [4, 1], points: 90}
    - {models: [9, 1], points: 195}
    options:
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
    - model: [Dark Reaper Exarch]
      replace: [Reaper launcher]
      with:
      - [Missile launcher]
      - [Shuriken cannon]
      - [Tempest launcher]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Missile launcher:
    modes:
      sunburst: {range: 48, A: D6, BS: 2+, S: 4, AP: -1, D: 1, abilities: [blast, ignores cover]}
      starshot: {range: 48, A: 1, BS: 2+, S: 10, AP: -2, D: D6, abilities: [ignores cover]}
  Reaper launcher:
    modes:
      starshot: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [ignores cover]}
      starswarm: {range: 48, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [ignores cover]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [ignores cover, lethal hits]}
  Tempest launcher: {range: 36, A: 2D6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast, indirect fire]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Aspect Shrine Token: {rules: {Aspect Shrine Token: ['change one hit or wound to 6: non-own character and if used'], Aspect Shrine Token (Second): ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}
  digests: {Inescapable Accuracy: de4f631fc2, Aspect Shrine Token: c5e68fdcdf, (models): 127ce3ceee, (options): b201fb3a33}
