# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Striking Scorpions:
    faction: Aeldari
    points: 75
    keywords: [aeldari, aspect warriors, asuryani, infantry, striking scorpions, ynnari]
    toughness: 3
    save: 3+
    leadership: 6+
    models:
    - name: Striking Scorpion
      count: 4
      wounds: 1
      abilities: [invulnerable 5+]
      weapons: [Scorpion chainsword, Shuriken pistol]
    - name: Striking Scorpion Exarch
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Scorpion's claw, Scorpion chainsword, Shuriken pistol]
    rules:
      Stealth:
        bearer: [stealth]
      Mandiblasters: ['critical hits 5+: melee and charged']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 145}
    options:
    - model: [Striking Scorpion Exarch]
      replace: [Scorpion's claw, Shuriken pistol, Scorpion chainsword]
      with:
      - [Chainsabres]
    - model: [Striking Scorpion Exarch]
      replace: [Scorpion's claw, Scorpion chainsword]
      with:
      - [Biting blade]
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
weapons:
  Biting blade: {range: melee, A: 4, WS: 3+, S: 6, AP: -3, D: 1, abilities: [sustained hits 1]}
  Chainsabres:
    modes:
      ranged: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol, twin-linked]}
      melee: {range: melee, A: 5, WS: 3+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1, twin-linked]}
  Scorpion chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
  Scorpion's claw: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Aspect Shrine Token: {rules: {Aspect Shrine Token: ['change one hit or wound to 6: non-own character and if used'], Aspect Shrine Token (Second): ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}
  digests: {Mandiblasters: b01f6cc497, Aspect Shrine Token: c5e68fdcdf, (models): dcc1306ec7, (options): 8940742cbf}
