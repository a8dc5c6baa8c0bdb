# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Incubi:
    faction: Drukhari
    points: 90
    keywords: [aeldari, blades for hire, drukhari, incubi, infantry]
    toughness: 3
    save: 3+
    leadership: 6+
    models:
    - name: Incubi
      count: 4
      wounds: 1
      abilities: [invulnerable 5+]
      weapons: [Klaive]
    - name: Klaivex
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Klaive]
    rules:
      Decapitating Strikes: ['devastating wounds: melee and infantry and if it is empowered']
      Tormentors: ['+1 to hit: melee and if the target is battle-shocked']
    sizes:
    - {models: [4, 1], points: 90}
    - {models: [9, 1], points: 180}
    options:
    - with:
      - {rules: {Incubi Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Incubi Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      per: 5
    - model: [Klaivex]
      replace: [Klaive]
      with:
      - [Demiklaives]
weapons:
  Demiklaives:
    modes:
      single blade: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
      dual blades: {range: melee, A: 6, WS: 3+, S: 4, AP: -2, D: 1}
  Klaive: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Drukhari]
  wargear:
    Incubi Shrine Token: {rules: {Incubi Shrine Token: ['change one hit or wound to 6: non-own character and if used'], Incubi Shrine Token (Second): ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}
  digests: {Decapitating Strikes: f59376696b, Tormentors: 4bcc22aae6, Incubi Shrine Token: e8894553bd, (models): 0b6da96090, (options): 16e8405b11}
