# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lieutenant:
    faction: Adeptus Astartes
    points: 50
    keywords: [adeptus astartes, character, explosives, imperium, infantry, lieutenant, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt Pistol, Ceramite Fists, Master-crafted bolter]
    rules:
      Tactical Precision:
        unit: ['lethal hits: non-monster/vehicle']
    options:
    - replace: [Master-crafted bolter, Bolt Pistol]
      with:
      - [Neo-volkite pistol, Master-crafted power weapon]
      - {weapons: [Neo-volkite pistol, Master-crafted power weapon], rules: {Storm Shield: {source: wargear, bearer: [invulnerable 4+]}}}
    - replace: [Bolt Pistol]
      with:
      - [Heavy Bolt Pistol]
    - replace: [Master-crafted bolter]
      with:
      - [Master-crafted power weapon]
      - [Plasma Pistol]
      - [Power fist]
    - replace: [Ceramite Fists]
      with:
      - [Master-crafted power weapon]
      - [Power fist]
    can_support: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Crusader Squad, Deathwatch Veterans, Decimus Kill Team, Fortis Kill Team, Inner Circle Companions, Sword Brethren Squad, Desolation Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 5, WS: 2+, S: 5, AP: 0, D: 1}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2}
  Master-crafted power weapon: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2}
  Neo-volkite pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: 0, D: 2, abilities: [pistol, devastating wounds]}
  Plasma Pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power fist: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
    Close combat weapon: {weapons: [Ceramite Fists]}
