# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kommandos:
    faction: Orks
    points: 125
    keywords: [explosives, infantry, kommandos, orks, smoke]
    toughness: 5
    save: 5+
    leadership: 7+
    models:
    - name: Kommando
      count: 9
      wounds: 1
      weapons: [Choppas, Slugga]
    - name: Nob
      wounds: 3
      weapons: [Choppas, Slugga]
    rules:
      Stealth:
        bearer: [stealth]
      Nowhere to Hide: ['+1 to hit: if the target is hidden']
      Bomb Squig: ['D3 mortal wounds on 3+: within 12 and if used']
    options:
    - model: [Nob]
      replace: [Choppas]
      with:
      - [Big Choppa]
      - [Power Klaw]
    - model: [Kommando]
      with:
      - [Burna]
      up_to: 1
    - model: [Kommando]
      with:
      - [Rokkit Launcha]
      up_to: 1
    - model: [Kommando]
      replace: [Choppas]
      with:
      - [Breacha Ram]
      up_to: 1
    - model: [Kommando]
      with:
      - [Kustom Shoota]
      up_to: 2
weapons:
  Big Choppa: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2, abilities: [cleave 2]}
  Breacha Ram: {range: melee, A: 2, WS: 4+, S: 8, AP: -2, D: 2}
  Burna: {range: 12, A: 3, S: 4, AP: 0, D: 1, abilities: [blast 1, torrent]}
  Choppas: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
  Kustom Shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: ['lethal hits: non-monster/vehicle', rapid fire 2]}
  Power Klaw: {range: melee, A: 3, WS: 3+, S: 10, AP: -2, D: 2}
  Rokkit Launcha:
    modes:
      blasta: {range: 24, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [blast 2]}
      busta: {range: 24, A: 2, BS: 5+, S: 10, AP: -2, D: 3}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
pack:
  faction_keywords: [Orks]
  wargear:
    Distraction Grot: {}
