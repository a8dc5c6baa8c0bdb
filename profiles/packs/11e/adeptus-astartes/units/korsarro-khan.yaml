# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kor’sarro Khan:
    faction: White Scars
    points: 80
    keywords: [adeptus astartes, captain, character, epic hero, explosives, imperium, infantry, kor'sarro khan, tacticus, white scars]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    models:
    - name: Kor'sarro Khan
      abilities: [invulnerable 4+]
      weapons: [Anzuq, Bolt Pistol, Moonfang]
    rules:
      Trophy Taker:
        unit: ['reroll hits of 1: character', 'reroll wounds of 1: character']
      For the Khan!:
        unit: ['assault: ranged', 'lance: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Anzuq: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 2, abilities: [anti-infantry 4+, pistol, 'devastating wounds: infantry']}
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Moonfang: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2, abilities: [anti-character 5+, devastating wounds, precision]}
pack:
  faction_keywords: [Adeptus Astartes, White Scars]
