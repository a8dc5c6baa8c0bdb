# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sorcerer in Terminator Armour:
    faction: Chaos Space Marines
    points: 80
    keywords: [chaos, character, heretic astartes, infantry, psyker, sorcerer, sorcerer in terminator armour, terminator]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Combi-bolter, Infernal Gaze, Force weapon]
    rules:
      Warptime:
        leading: [reroll charge]
      Death Hex:
        friendly: ['+1 ap: if it rolls 2+ and the target is marked']
    options:
    - with:
      - {rules: {Chaos Familiar: {source: wargear, bearer: ['one attack does 0 damage: if used']}}}
    - replace: [Combi-bolter]
      with:
      - [Combi-weapon]
    can_lead: [Chaos Terminator Squad]
weapons:
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Infernal Gaze:
    modes:
      witchfire: {range: 24, A: D6, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
      focused witchfire: {range: 24, A: D6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
pack:
  faction_keywords: [Heretic Astartes]
  wargear:
    Chaos Familiar: {rules: {Chaos Familiar: {bearer: ['one attack does 0 damage: if used']}}}
  digests: {Warptime: '3459583181', Death Hex: 9ce0fa7cb9, Chaos Familiar: b8d9ac8dfd, (models): 4ff4b027de, (options): 2731aa385d, (attachments): 7728aca512}
