# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Nobz:
    faction: Orks
    points: 105
    keywords: [grenades, infantry, nobz, orks]
    toughness: 5
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Nob
      count: 4
      weapons: [Slugga, Big choppa]
    - name: Boss Nob
      weapons: [Slugga, Big choppa]
    rules:
      Da Boss’ Ladz: ['-1 to be wounded: stronger and led and own unit warboss']
    sizes:
    - {models: [4, 1], points: 105}
    - {models: [9, 1], points: 210}
    options:
    - with:
      - {rules: {Ammo Runt: {source: wargear, unit: ['lethal hits: ranged and if used']}}}
      per: 5
    - replace: [Slugga, Big choppa]
      with:
      - [Kombi-weapon, Close combat weapon]
    - replace: [Big choppa]
      with:
      - [Power klaw]
weapons:
  Big choppa: {range: melee, A: 3, WS: 3+, S: 7, AP: -1, D: 2}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Kombi-weapon: {range: 24, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Power klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Orks]
  wargear:
    Ammo Runt: {rules: {Ammo Runt: ['lethal hits: ranged and if used']}}
  digests: {Da Boss’ Ladz: b1101d914c, Ammo Runt: 76e23833ee, (models): 1b177d4be1, (options): 07388feeb3}
