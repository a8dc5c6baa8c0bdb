# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Paladin Squad:
    faction: Grey Knights
    points: 185
    keywords: [grenades, grey knights, imperium, infantry, paladin squad, psyker, terminator]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Paladin
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Nemesis force weapon]
    - name: Paragon
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Nemesis force weapon]
    rules:
      Attuned Onslaught: ['+1 damage: melee and own paladin squad and charged']
    sizes:
    - {models: [3, 1], points: 185}
    - {models: [4, 1], points: 230}
    - {models: [7, 1], points: 385}
    - {models: [9, 1], points: 490}
    options:
    - model: [Paladin]
      replace: [Storm bolter]
      with:
      - [Incinerator]
      - [Psilencer]
      - {weapons: [Psycannon], points: 5}
      up_to: 1
    - model: [Paladin]
      replace: [Storm bolter]
      with:
      - [Incinerator]
      - [Psilencer]
      - {weapons: [Psycannon], points: 5}
      up_to: 2
      per: 5
    - model: [Paladin]
      replace: [Storm bolter]
      with:
      - {rules: {Apothecary’s Narthecium: {source: wargear, unit: [revive 1 model]}}}
      up_to: 1
weapons:
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 2+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 2+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  wargear:
    Ancient's banner: {}
    Apothecary's narthecium: {rules: {Apothecary’s Narthecium: [revive 1 model]}}
  surcharges: {from_copy: 3, later: 40}
  digests: {Attuned Onslaught: 467a8976c9, Ancient’s Banner: 07894578e2, Apothecary’s Narthecium: 0d57756bcc, (models): 37d2fc1ac5, (options): 8944299f76}
