# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lieutenant:
    faction: Adeptus Astartes
    points: 55
    keywords: [adeptus astartes, character, grenades, imperium, infantry, lieutenant, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt Pistol, Master-crafted bolter, Close combat weapon]
    rules:
      Tactical Precision:
        leading: [lethal hits]
    options:
    - replace: [Close combat weapon]
      with:
      - [Master-crafted power weapon]
      - [Power fist]
    - replace: [Bolt Pistol]
      with:
      - [Heavy Bolt Pistol]
    - replace: [Bolt Pistol, Master-crafted bolter, Close combat weapon]
      with:
      - {weapons: [Neo-volkite pistol, Master-crafted power weapon], rules: {Storm Shield: {source: wargear, bearer: [invulnerable 4+]}}}
    - replace: [Master-crafted bolter]
      with:
      - [Plasma pistol]
      - [Master-crafted power weapon]
      - [Power fist]
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 5, WS: 2+, S: 4, AP: 0, D: 1}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2}
  Master-crafted power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2}
  Neo-volkite pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: 0, D: 2, abilities: [pistol, devastating wounds]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power fist: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
  digests: {Tactical Precision: 9cd90a9e93, Target Priority: 5e7d0a91fc, Storm Shield: d7b3d403df, (models): 549c11f88f, (options): ea237d86b2, (attachments): 9eddee157b}
