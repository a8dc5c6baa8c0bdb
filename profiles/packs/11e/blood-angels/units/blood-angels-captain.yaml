# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Blood Angels Captain:
    faction: Blood Angels
    points: 90
    keywords: [adeptus astartes, blood angels, blood angels captain, captain, character, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Master‐crafted chainsword]
    rules:
      Finest Hour: ['+3 attacks: melee and if used', 'devastating wounds: melee and if used']
    options:
    - replace: [Master‐crafted chainsword]
      with:
      - [Power fist]
      - [Relic weapon]
    - replace: [Heavy Bolt Pistol]
      with:
      - [Inferno pistol]
    can_lead: [Assault Intercessor Squad, Company Heroes, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Inferno pistol: {range: 9, A: 1, BS: 2+, S: 8, AP: -3, D: D3+2, abilities: [melta 1, pistol]}
  Master‐crafted chainsword: {range: melee, A: 7, WS: 2+, S: 5, AP: -1, D: 2}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
