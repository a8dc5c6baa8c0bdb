# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Warboss:
    faction: Orks
    points: 75
    keywords: [character, grenades, infantry, orks, warboss]
    toughness: 5
    save: 4+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Kombi-weapon, Twin sluggas, Big choppa]
    rules:
      Might is Right:
        leading: ['+1 to hit: melee']
      Da Biggest and da Best: ['+4 attacks: melee and own unit waaagh', '+4 attacks: melee and non-own unit waaagh and if the waaagh is on']
    options:
    - with:
      - [Attack squig]
    - replace: [Big choppa]
      with:
      - [Power klaw]
    can_lead: [Boyz, Nobz, Breaka Boyz]
weapons:
  Attack squig: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1, abilities: [extra attacks]}
  Big choppa: {range: melee, A: 5, WS: 2+, S: 8, AP: -1, D: 2}
  Kombi-weapon: {range: 24, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Power klaw: {range: melee, A: 4, WS: 3+, S: 10, AP: -2, D: 2}
  Twin sluggas: {range: 12, A: 2, BS: 5+, S: 4, AP: 0, D: 1, abilities: [twin-linked, pistol]}
pack:
  faction_keywords: [Orks]
  digests: {Might is Right: e206d94dbe, Da Biggest and da Best: 18d997e17f, (models): c758495b1c, (options): cd4d520202, (attachments): 09a843db92}
