# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Boyz:
    faction: Orks
    points: 80
    keywords: [battleline, boyz, grenades, infantry, mob, orks]
    toughness: 5
    save: 5+
    leadership: 7+
    models:
    - name: Boy
      count: 9
      wounds: 1
      weapons: [Slugga, Choppa]
    - name: Boss Nob
      wounds: 2
      weapons: [Slugga, Big choppa]
    sizes:
    - {models: [9, 1], points: 80}
    - {models: [19, 1], points: 170}
    options:
    - model: [Boy]
      replace: [Choppa, Slugga]
      with:
      - [Big shoota, Close combat weapon]
      - [Rokkit launcha, Close combat weapon]
      per: 10
    - model: [Boy]
      replace: [Slugga, Choppa]
      with:
      - [Shoota, Close combat weapon]
    - model: [Boss Nob]
      replace: [Big choppa, Slugga]
      with:
      - [Kombi-weapon, Close combat weapon]
    - model: [Boss Nob]
      replace: [Big choppa]
      with:
      - [Power klaw]
    two_leaders_from: 20
weapons:
  Big choppa: {range: melee, A: 3, WS: 3+, S: 7, AP: -1, D: 2}
  Big shoota: {range: 36, A: 3, BS: 5+, S: 5, AP: 0, D: 1, abilities: [rapid fire 2]}
  Choppa: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Kombi-weapon: {range: 24, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Power klaw: {range: melee, A: 3, WS: 4+, S: 9, AP: -2, D: 2}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Shoota: {range: 18, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Orks]
  digests: {Get Da Good Bitz: 3e9bcafd2e, Bodyguard: f92baaf335, (models): ceaaebd02c, (options): a8d8b79d0d, (attachments): 26db1224a0}
