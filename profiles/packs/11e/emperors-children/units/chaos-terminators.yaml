# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Terminators:
    faction: Emperor’s Children
    points: 155
    keywords: [chaos, chaos terminators, emperor's children, infantry, slaanesh, terminator, terminator squad]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Chaos Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Combi-bolter, Accursed weapon]
    - name: Terminator Champion
      abilities: [invulnerable 4+]
      weapons: [Combi-bolter, Accursed weapon]
    rules:
      Lethal Obsession: ['reroll charge: if its shooting hit the target']
    options:
    - replace: [Accursed weapon]
      with:
      - [Chainfist]
      up_to: 1
    - replace: [Accursed weapon]
      with:
      - [Power fist]
      up_to: 3
    - replace: [Combi-bolter, Accursed weapon]
      with:
      - [Paired accursed weapons]
      up_to: 1
    - replace: [Combi-bolter]
      with:
      - [Combi-weapon]
    - model: [Chaos Terminator]
      replace: [Combi-bolter]
      with:
      - [Heavy flamer]
      - [Reaper autocannon]
      up_to: 1
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Chainfist: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [anti-vehicle 3+]}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Paired accursed weapons: {range: melee, A: 5, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Reaper autocannon: {range: 36, A: 4, BS: 3+, S: 7, AP: -1, D: 1, abilities: [devastating wounds, sustained hits 1]}
pack:
  faction_keywords: [Emperor’s Children]
  digests: {Lethal Obsession: 59c68e4273, (models): 855ff55f15, (options): 04a2ec78f3}
