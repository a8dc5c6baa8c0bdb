# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kommandos:
    faction: Orks
    points: 120
    keywords: [grenades, infantry, kommandos, orks, smoke]
    toughness: 5
    save: 5+
    leadership: 7+
    models:
    - name: Kommando
      count: 9
      wounds: 1
      weapons: [Slugga, Choppa]
    - name: Boss Nob
      wounds: 2
      weapons: [Slugga, Choppa]
    rules:
      Stealth:
        bearer: [stealth]
    options:
    - with:
      - {rules: {Distraction Grot: {source: wargear, unit: ['invulnerable 5+: ranged and if used']}}}
      up_to: 1
    - with:
      - {rules: {Bomb Squig: {source: wargear, unit: ['D3 mortal wounds on 3+: within 12 and if used']}}}
      up_to: 1
    - model: [Kommando]
      replace: [Slugga, Choppa]
      with:
      - [Rokkit launcha, Close combat weapon]
      up_to: 1
    - model: [Kommando]
      replace: [Slugga, Choppa]
      with:
      - [Burna, Close combat weapon]
      up_to: 1
    - model: [Kommando]
      replace: [Slugga, Choppa]
      with:
      - [Breacha ram]
      up_to: 1
    - model: [Kommando]
      replace: [Slugga, Choppa]
      with:
      - [Kustom shoota, Close combat weapon]
      up_to: 2
    - model: [Boss Nob]
      replace: [Choppa]
      with:
      - [Big choppa]
      - [Power klaw]
weapons:
  Big choppa: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2}
  Breacha ram: {range: melee, A: 2, WS: 4+, S: 9, AP: -2, D: 2}
  Burna: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [torrent, ignores cover]}
  Choppa: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Kustom shoota: {range: 18, A: 4, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Power klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Orks]
  wargear:
    Bomb Squig: {rules: {Bomb Squig: ['D3 mortal wounds on 3+: within 12 and if used']}}
    Distraction Grot: {rules: {Distraction Grot: ['invulnerable 5+: ranged and if used']}}
  digests: {Sneaky Gitz: e056feabe9, Patrol Squad: 78bd45f90d, Bomb Squig: f9dfd6c66e, Distraction Grot: c00b0544cc, (models): 5f33dcae45, (options): 2ee46732d3}
