# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Brotherhood Terminator Squad:
    faction: Grey Knights
    points: 150
    keywords: [battleline, brotherhood terminator squad, grenades, grey knights, imperium, infantry, psyker, terminator]
    toughness: 5
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Terminator
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Nemesis force weapon]
    - name: Justicar
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Nemesis force weapon]
    rules:
      Force Edge: ['+1 ap: melee and non-monster/vehicle']
    sizes:
    - {models: [3, 1], points: 150}
    - {models: [4, 1], points: 185}
    - {models: [7, 1], points: 300}
    - {models: [9, 1], points: 375}
    options:
    - model: [Terminator]
      replace: [Storm bolter]
      with:
      - [Incinerator]
      - [Psilencer]
      - [Psycannon]
      up_to: 1
    - model: [Terminator]
      replace: [Storm bolter]
      with:
      - [Incinerator]
      - [Psilencer]
      - [Psycannon]
      per: 5
    - model: [Terminator]
      replace: [Storm bolter]
      with:
      - {rules: {Apothecary’s Narthecium: {source: wargear, unit: [revive 1 model]}}}
      up_to: 1
weapons:
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  wargear:
    Apothecary’s Narthecium: {rules: {Apothecary’s Narthecium: [revive 1 model]}}
    Ancient’s Banner: {}
  digests: {Force Edge: 6b543c2e29, Apothecary’s Narthecium: 0d57756bcc, Ancient’s Banner: 07894578e2, (models): 72c1baea3b, (options): 13fdfd9323}
