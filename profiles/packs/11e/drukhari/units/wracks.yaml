# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wracks:
    faction: Drukhari
    points: 55
    keywords: [aeldari, battleline, drukhari, haemonculus covens, infantry, wracks]
    toughness: 4
    save: 5+
    wounds: 2
    leadership: 7+
    models:
    - name: Wrack
      count: 4
      abilities: [invulnerable 6+]
      weapons: [Twin torturer’s tools]
    - name: Acothyst
      abilities: [invulnerable 6+]
      weapons: [Twin torturer’s tools]
    rules:
      Experimental Enhancements (Attacks 3): ['attacks 3: melee and non-own character and if chosen']
      Experimental Enhancements (Attacks 4): ['attacks 4: melee and non-own character and if chosen', 'hazardous: melee and non-own character and if chosen']
    sizes:
    - {models: [4, 1], points: 55}
    - {models: [7, 1], points: 90}
    - {models: [9, 1], points: 110}
    options:
    - model: [Acothyst]
      replace: [Twin torturer’s tools]
      with:
      - [Power weapon, Torturer’s tool]
    - replace: [Twin torturer’s tools]
      with:
      - [Hexrifle, Torturer’s tool]
      per: 5
    - replace: [Twin torturer’s tools]
      with:
      - [Liquifier gun, Torturer’s tool]
      per: 5
    - replace: [Twin torturer’s tools]
      with:
      - [Ossefactor, Torturer’s tool]
      per: 5
    - replace: [Twin torturer’s tools]
      with:
      - [Stinger pistol, Torturer’s tool]
      per: 5
    - model: [Acothyst]
      replace: [Torturer’s tool]
      with:
      - [Power weapon]
weapons:
  Hexrifle: {range: 36, A: 1, BS: 3+, S: 8, AP: -2, D: 3, abilities: [heavy, precision]}
  Liquifier gun: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [anti-infantry 3+, torrent]}
  Ossefactor: {range: 24, A: 1, BS: 3+, S: 2, AP: -2, D: 2, abilities: [anti-infantry 4+, devastating wounds]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1, abilities: [anti-infantry 3+]}
  Stinger pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 2+, pistol]}
  Torturer’s tool: {range: melee, A: 2, WS: 3+, S: 4, AP: -1, D: 1, abilities: [anti-infantry 4+]}
  Twin torturer’s tools: {range: melee, A: 2, WS: 3+, S: 4, AP: -1, D: 1, abilities: [anti-infantry 4+, twin-linked]}
pack:
  faction_keywords: [Drukhari]
  digests: {Experimental Enhancements: f87292af7c, Torturer’s Craft: b3bb414f75, (models): 986ed66a9d, (options): db5015a9f0}
