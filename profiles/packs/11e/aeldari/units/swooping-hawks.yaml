# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Swooping Hawks:
    faction: Aeldari
    points: 95
    keywords: [aeldari, aspect warriors, asuryani, fly, grenades, infantry, jump pack, swooping hawks, ynnari]
    toughness: 3
    save: 4+
    leadership: 6+
    models:
    - name: Swooping Hawk
      count: 4
      wounds: 1
      abilities: [invulnerable 5+]
      weapons: [Lasblaster, Close combat weapon]
    - name: Swooping Hawk Exarch
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Close combat weapon, Hawk’s talon]
    rules:
      Grenade Pack Flyover: ['1 mortal wound on 4+ per model up to 6: within 8 and own swooping hawks and if used']
    sizes:
    - {models: [4, 1], points: 95}
    - {models: [9, 1], points: 190}
    options:
    - model: [Swooping Hawk Exarch]
      replace: [Hawk’s talon]
      with:
      - [Exarch’s lasblaster]
      - [Scatter laser]
      - [Power sword, Sunpistol]
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Exarch’s lasblaster: {range: 24, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, lethal hits]}
  Hawk’s talon: {range: 24, A: 2, BS: 3+, S: 6, AP: -2, D: 2, abilities: [lethal hits]}
  Lasblaster: {range: 24, A: 4, BS: 3+, S: 4, AP: 0, D: 1, abilities: [assault, lethal hits]}
  Power sword: {range: melee, A: 5, WS: 3+, S: 4, AP: -2, D: 1}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Sunpistol: {range: 12, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [assault, lethal hits, pistol]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Aspect Shrine Token: {rules: {Aspect Shrine Token: ['change one hit or wound to 6: non-own character and if used'], Aspect Shrine Token (Second): ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}
  surcharges: {from_copy: 3, later: 15}
  digests: {Grenade Pack Flyover: df346acb95, Aspect Shrine Token: c5e68fdcdf, (models): d5607fa166, (options): 557d15504c}
