# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Rubric Marines:
    faction: Thousand Sons
    points: 115
    keywords: [battleline, chaos, infantry, rubric marines, rubricae, thousand sons, tzeentch]
    toughness: 5
    save: 3+
    models:
    - name: Rubric Marine
      count: 4
      wounds: 2
      leadership: 7+
      abilities: [invulnerable 5+]
      weapons: [Inferno boltgun, Close combat weapon]
    - name: Aspiring Sorcerer
      wounds: 3
      leadership: 6+
      keywords: [psyker]
      abilities: [invulnerable 5+]
      weapons: [Inferno bolt pistol, Force weapon, Malefic Curse]
    rules:
      Bringers of Change: ['reroll wounds of 1: ranged', 'reroll wounds: ranged and if the target is on an objective']
    sizes:
    - {models: [4, 1], points: 115}
    - {models: [9, 1], points: 210}
    options:
    - model: [Aspiring Sorcerer]
      replace: [Inferno bolt pistol]
      with:
      - [Warpflame pistol]
    - model: [Rubric Marine]
      replace: [Inferno boltgun]
      with:
      - [Soulreaper cannon]
      - [Warpflamer]
      limits:
      - {of: [Soulreaper cannon], up_to: 1}
    - model: [Rubric Marine]
      with:
      - {rules: {Icon of Flame: {source: wargear, unit: ['ignores cover: ranged and non-own character']}}}
      limits:
      - {of: [Icon of Flame], up_to: 1}
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 5, AP: 0, D: 1}
  Force weapon: {range: melee, A: 3, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Inferno boltgun: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1}
  Inferno bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -2, D: 1, abilities: [pistol]}
  Malefic Curse: {range: 24, A: 3, BS: 3+, S: 4, AP: -3, D: 1, abilities: [anti-infantry 4+, devastating wounds, psychic]}
  Soulreaper cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [devastating wounds]}
  Warpflame pistol: {range: 12, A: D6, S: 3, AP: -1, D: 1, abilities: [ignores cover, pistol, torrent]}
  Warpflamer: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [ignores cover, torrent]}
pack:
  faction_keywords: [Thousand Sons]
  wargear:
    Icon of Flame: {rules: {Icon of Flame: ['ignores cover: ranged and non-own character']}}
  surcharges: {from_copy: 4, later: 10}
  digests: {Bringers of Change: 6f3cc209c6, Icon of Flame: 4071c21147, (models): 0d7983089c, (options): 8ec93a9078}
