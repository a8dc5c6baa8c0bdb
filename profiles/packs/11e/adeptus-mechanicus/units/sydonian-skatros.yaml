# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sydonian Skatros:
    faction: Adeptus Mechanicus
    points: 45
    keywords: [adeptus mechanicus, character, imperium, infantry, skatros, skitarii, sydonian, sydonian skatros]
    toughness: 4
    save: 4+
    wounds: 4
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Sydonian feet, Mechanicus pistol, Radium jezzail]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Achillan Eye: ['reroll wounds: weapon radium jezzail and infantry', 'reroll wounds: weapon skatros transuranic arquebus and monster/vehicle']
    options:
    - replace: [Radium jezzail]
      with:
      - [Skatros transuranic arquebus]
weapons:
  Mechanicus pistol: {range: 12, A: 1, BS: 3+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Radium jezzail: {range: 36, A: 1, BS: 3+, S: 5, AP: -2, D: 3, abilities: [anti-infantry 3+, heavy, precision]}
  Skatros transuranic arquebus: {range: 36, A: 1, BS: 3+, S: 7, AP: -2, D: D3, abilities: [anti-monster 4+, anti-vehicle 4+, heavy, precision]}
  Sydonian feet: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Dread Snipers: 8e8a897821, Achillan Eye: 585d52509b, Sydonian Sentinel: 5c0bbe92ff, (models): 85412a4f1d, (options): 5fda5f2df2}
