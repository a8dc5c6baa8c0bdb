# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Grey Knights Terminator Squad:
    faction: Agents of the Imperium
    points: 175
    keywords: [agents of the imperium, grenades, grey knights terminator squad, imperium, infantry, ordo malleus, psyker, requisitioned, terminator]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Grey Knights Terminators
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Nemesis force weapon]
    - name: Terminator Justicar
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Nemesis force weapon]
    rules:
      Hammerhand: ['lethal hits: melee and charged']
    options:
    - model: [Grey Knights Terminators]
      replace: [Storm bolter]
      with:
      - [Psilencer]
      - {weapons: [Psycannon], points: 5}
      - [Incinerator]
      limits:
      - {of: [Incinerator, Psilencer, Psycannon], up_to: 1}
    - model: [Grey Knights Terminators]
      replace: [Storm bolter]
      with:
      - {rules: {Narthecium: {source: wargear, unit: [revive 1 model]}}}
      up_to: 1
weapons:
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Narthecium: {rules: {Narthecium: [revive 1 model]}}
    Ancient's banner: {}
  surcharges: {as_ally: [15]}
  digests: {Hammerhand: 7fff9af070, Rites of Teleportation: 3387319ed0, Ancient’s Banner: 07894578e2, Narthecium: f9356eae65, (models): fd366fe640, (options): b27e8a45f2}
