# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Blood Angels Captain:
    faction: Blood Angels
    points: 80
    keywords: [adeptus astartes, blood angels, blood angels captain, captain, character, grenades, imperium, infantry, tacticus]
    toughness: 4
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
    can_lead: [Assault Intercessor Squad, Company Heroes, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Inferno pistol: {range: 6, A: 1, BS: 2+, S: 8, AP: -4, D: D3, abilities: [pistol, melta 2]}
  Master‐crafted chainsword: {range: melee, A: 7, WS: 2+, S: 4, AP: -1, D: 2}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Rites of Battle: e2751fe333, Finest Hour: b09f9a9e8b, (models): db69e800a0, (options): 2f316d26b9, (attachments): '5104269421'}
