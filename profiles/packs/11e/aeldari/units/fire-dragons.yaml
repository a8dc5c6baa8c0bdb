# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fire Dragons:
    faction: Aeldari
    points: 110
    keywords: [aeldari, aspect warriors, asuryani, fire dragons, grenades, infantry, ynnari]
    toughness: 3
    save: 3+
    leadership: 6+
    models:
    - name: Fire Dragon
      count: 4
      wounds: 1
      abilities: [invulnerable 5+]
      weapons: [Dragon fusion gun, Close combat weapon]
    - name: Fire Dragon Exarch
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Exarch’s Dragon fusion gun, Close combat weapon]
    rules:
      Assured Destruction: ['reroll hits: ranged and monster/vehicle and non-overwatch', 'reroll wounds: ranged and monster/vehicle and non-overwatch', 'reroll damage: ranged and monster/vehicle and non-overwatch']
    sizes:
    - {models: [4, 1], points: 110}
    - {models: [9, 1], points: 240}
    options:
    - model: [Fire Dragon Exarch]
      replace: [Exarch’s Dragon fusion gun]
      with:
      - [Dragon’s breath flamer]
      - [Dragon fusion pistol, Dragon axe]
      - [Firepike]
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
  Dragon axe: {range: melee, A: 3, WS: 3+, S: 6, AP: -4, D: D6}
  Dragon fusion gun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [assault, melta 3]}
  Dragon fusion pistol: {range: 6, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [assault, melta 3, pistol]}
  Dragon’s breath flamer: {range: 12, A: D6+2, S: 6, AP: -2, D: 1, abilities: [assault, ignores cover, torrent]}
  Exarch’s Dragon fusion gun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [assault, melta 6]}
  Firepike: {range: 18, A: 1, BS: 3+, S: 12, AP: -4, D: D6, abilities: [assault, melta 3]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Aspect Shrine Token: {rules: {Aspect Shrine Token: ['change one hit or wound to 6: non-own character and if used'], Aspect Shrine Token (Second): ['change one hit or wound to 6: non-own character and own models 7+ and if it has a second token']}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Assured Destruction: 0250b52ab6, Aspect Shrine Token: c5e68fdcdf, (models): 057363bc9c, (options): 1e33e8df63}
