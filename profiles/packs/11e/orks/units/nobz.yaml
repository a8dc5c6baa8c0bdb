# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Nobz:
    faction: Orks
    points: 115
    keywords: [explosives, infantry, nobz, orks]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 7+
    models:
    - name: Nob
      count: 5
      weapons: [Kustom Krumpa, Kustom Shoota]
    rules:
      Ammo Runts: ['+1 to hit: ranged and if used']
    sizes:
    - {models: [5], points: 115}
    - {models: [10], points: 230}
    options:
    - replace: [Kustom Krumpa, Kustom Shoota]
      with:
      - [Big Skorcha, Kustom Choppa]
      per: 5
    - replace: [Kustom Krumpa, Kustom Shoota]
      with:
      - [Kustom Big Shoota, Kustom Choppa]
      per: 5
    - replace: [Kustom Krumpa, Kustom Shoota]
      with:
      - [Big Choppa]
      per: 5
    - replace: [Kustom Shoota]
      with:
      - {rules: {Paired Krumpas: {source: wargear, bearer: ['reroll hits: weapon kustom krumpa', 'reroll wounds: weapon kustom krumpa']}}, points: 5}
      per: 5
    - replace: [Kustom Shoota]
      with:
      - [Kombi-rokkit]
weapons:
  Big Choppa: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2, abilities: [cleave 2]}
  Big Skorcha: {range: 18, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 2, torrent]}
  Kombi-rokkit:
    modes:
      shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
      busta rokkit: {range: 24, A: 1, BS: 5+, S: 10, AP: -2, D: 3}
  Kustom Big Shoota: {range: 18, A: 8, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle']}
  Kustom Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Kustom Krumpa: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 2}
  Kustom Shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
pack:
  faction_keywords: [Orks]
  wargear:
    Paired Krumpas: {rules: {Paired Krumpas: {bearer: ['reroll hits: weapon kustom krumpa', 'reroll wounds: weapon kustom krumpa']}}}
    ammo runt: {}
  surcharges: {from_copy: 3, later: 30}
