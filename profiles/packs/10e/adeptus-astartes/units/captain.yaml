# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Captain:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, captain, character, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Master-crafted bolter, Close combat weapon]
    rules:
      Finest Hour: ['+3 attacks: melee and if used', 'devastating wounds: melee and if used']
    options:
    - replace: [Close combat weapon]
      with:
      - [Master-crafted power weapon]
      - [Power fist]
    - replace: [Bolt Pistol, Master-crafted bolter, Close combat weapon]
      with:
      - [Heavy Bolt Pistol, Power fist]
      - [Heavy Bolt Pistol, Master-crafted power weapon]
      - [Neo-volkite pistol, Power fist]
      - [Neo-volkite pistol, Master-crafted power weapon]
      - [Plasma pistol, Power fist]
      - [Plasma pistol, Master-crafted power weapon]
      - {weapons: [Heavy Bolt Pistol, Master-crafted power weapon], rules: {Relic Shield: {source: wargear, bearer: [wounds 6]}}}
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 6, WS: 2+, S: 4, AP: 0, D: 1}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
  Neo-volkite pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: 0, D: 2, abilities: [pistol, devastating wounds]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Relic Shield: {rules: {Relic Shield: {bearer: [wounds 6]}}}
  digests: {Rites of Battle: e2751fe333, Finest Hour: b09f9a9e8b, Relic Shield: d9ef99f7e1, (models): 9a14e8deac, (options): 8de9c0f4be, (attachments): 7fc2c7153d}
