# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Warp Spiders:
    faction: Aeldari
    points: 105
    keywords: [aeldari, aspect warriors, asuryani, fly, infantry, jump pack, warp spiders, ynnari]
    toughness: 3
    save: 3+
    leadership: 6+
    models:
    - name: Warp Spider
      count: 4
      wounds: 1
      abilities: [invulnerable 5+]
      weapons: [Death spinner, Close combat weapon]
    - name: Warp Spider Exarch
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Close combat weapon, Exarch’s death spinner]
    sizes:
    - {models: [4, 1], points: 105}
    - {models: [9, 1], points: 200}
    options:
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
    - with:
      - {rules: {Aspect Shrine Token: {source: wargear, unit: ['change one hit or wound to 6: non-own character and if used']}, Aspect Shrine Token (Second): {source: wargear, unit: ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}}
      limits:
      - {of: [Aspect Shrine Token], up_to: 1, per: 5}
    - model: [Warp Spider Exarch]
      replace: [Exarch’s death spinner]
      with:
      - [Death weavers, Spinneret rifle]
      - [Death weavers, Powerblades]
      - [Powerblade array]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Death spinner: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Death weavers: {range: 6, A: D6, S: 4, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
  Exarch’s death spinner: {range: 12, A: D6, S: 6, AP: -2, D: 1, abilities: [ignores cover, torrent]}
  Powerblade array: {range: melee, A: 10, WS: 3+, S: 4, AP: -2, D: 1, abilities: [lethal hits, twin-linked]}
  Powerblades: {range: melee, A: 5, WS: 3+, S: 4, AP: -2, D: 1, abilities: [lethal hits, twin-linked]}
  Spinneret rifle: {range: 18, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Aspect Shrine Token: {rules: {Aspect Shrine Token: ['change one hit or wound to 6: non-own character and if used'], Aspect Shrine Token (Second): ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}
  surcharges: {from_copy: 3, later: 20}
  digests: {Flickerjump: 4910dbfc04, Aspect Shrine Token: c5e68fdcdf, (models): 411dcb6028, (options): b932bc92d0}
