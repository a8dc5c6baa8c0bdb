# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Boyz:
    faction: Orks
    points: 85
    keywords: [battleline, boyz, explosives, infantry, mob, orks]
    toughness: 5
    save: 5+
    leadership: 7+
    models:
    - name: Boy
      count: 9
      wounds: 1
      weapons: [Choppa, Shoota, Slugga]
    - name: Nob
      wounds: 3
      weapons: [Kustom Choppa, Kombi-skorcha]
    rules:
      Ammo Runts: ['+1 to hit: ranged and if used']
      Tide of Muscle: ['lethal hits: melee and charged']
    sizes:
    - {models: [9, 1], points: 85}
    - {models: [18, 2], points: 170}
    options:
    - model: [Nob]
      replace: [Kustom Choppa, Kombi-skorcha]
      with:
      - [Big Choppa]
    - model: [Nob]
      replace: [Kustom Choppa]
      with:
      - [Power Klaw]
    - model: [Nob]
      replace: [Kombi-skorcha]
      with:
      - [Kombi-rokkit]
      - [Kustom Shoota]
    - model: [Boy]
      replace: [Shoota]
      with:
      - [Big Shoota]
      per: 10
    - model: [Boy]
      replace: [Shoota]
      with:
      - [Rokkit Launcha]
      per: 10
    - model: [Boy]
      replace: [Shoota]
      with:
      - [Burna]
      per: 10
weapons:
  Big Choppa: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2, abilities: [cleave 2]}
  Big Shoota: {range: 36, A: 3, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Burna: {range: 12, A: 3, S: 4, AP: 0, D: 1, abilities: [blast 1, torrent]}
  Choppa: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
  Kombi-rokkit:
    modes:
      shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
      busta rokkit: {range: 24, A: 1, BS: 5+, S: 10, AP: -2, D: 3}
  Kombi-skorcha:
    modes:
      shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
      skorcha: {range: 12, A: 3, S: 5, AP: 0, D: 1, abilities: [blast 1, torrent]}
  Kustom Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Kustom Shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Power Klaw: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 2}
  Rokkit Launcha:
    modes:
      blasta: {range: 24, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [blast 2]}
      busta: {range: 24, A: 2, BS: 5+, S: 10, AP: -2, D: 3}
  Shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 1]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
pack:
  faction_keywords: [Orks]
  wargear:
    ammo runt: {}
  surcharges: {from_copy: 4, later: 10}
