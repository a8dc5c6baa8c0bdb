# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Dire Avengers:
    faction: Aeldari
    points: 75
    keywords: [aeldari, aspect warriors, asuryani, dire avengers, grenades, infantry]
    toughness: 3
    save: 4+
    leadership: 6+
    models:
    - name: Dire Avenger
      count: 4
      wounds: 1
      abilities: [invulnerable 5+]
      weapons: [Avenger shuriken catapult, Close combat weapon]
    - name: Dire Avenger Exarch
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Avenger shuriken catapult, Close combat weapon]
    rules:
      Bladestorm: ['sustained hits 1: ranged and half range']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
    options:
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      per: 5
    - model: [Dire Avenger Exarch]
      replace: [Avenger shuriken catapult]
      with:
      - [Shuriken pistol, Diresword]
      - [Shuriken pistol, Power glaive]
    - model: [Dire Avenger Exarch]
      replace: [Shuriken pistol]
      with:
      - {rules: {Shimmershield: {source: wargear, bearer: [invulnerable 4+]}}}
    - model: [Dire Avenger Exarch]
      replace: [Avenger shuriken catapult]
      with:
      - [2x Avenger shuriken catapult]
weapons:
  Avenger shuriken catapult: {range: 18, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault]}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Diresword: {range: melee, A: 4, WS: 3+, S: 4, AP: -2, D: 1}
  Power glaive: {range: melee, A: 3, WS: 3+, S: 5, AP: -3, D: 1}
  Shuriken pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Shimmershield: {rules: {Shimmershield: {bearer: [invulnerable 4+]}}}
    Aspect Shrine Token: {rules: {Aspect Shrine Token: ['change one hit or wound to 6: non-own character and if used'], Aspect Shrine Token (Second): ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}
  digests: {Bladestorm: 5af23bb662, Shimmershield: d7b3d403df, Aspect Shrine Token: c5e68fdcdf, (models): 5025d4f1d2, (options): a5e9ea2730}
