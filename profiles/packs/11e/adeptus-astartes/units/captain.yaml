# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Captain:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, captain, character, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Master-crafted bolter, Master-crafted power weapon]
    rules:
      Finest Hour: ['+3 attacks: melee and if used', 'devastating wounds: melee and if used']
    options:
    - replace: [Master-crafted bolter, Heavy Bolt Pistol]
      with:
      - [Neo-volkite pistol]
      - [Plasma Pistol]
    - replace: [Master-crafted power weapon]
      with:
      - [Power fist]
    - replace: [Master-crafted bolter, Master-crafted power weapon]
      with:
      - {weapons: [Master-crafted power weapon], rules: {Relic Shield: {source: wargear, bearer: [+1 wounds]}}}
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Crusader Squad, Deathwatch Veterans, Decimus Kill Team, Fortis Kill Team, Inner Circle Companions, Sword Brethren Squad, Desolation Squad, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Victrix Honour Guard]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 1]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Neo-volkite pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: 0, D: 2, abilities: [pistol, devastating wounds]}
  Plasma Pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Relic Shield: {rules: {Relic Shield: {bearer: [+1 wounds]}}}
