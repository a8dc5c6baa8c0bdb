# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vanguard Veteran Squad with Jump Packs:
    faction: Adeptus Astartes
    points: 110
    keywords: [adeptus astartes, deathwing, explosives, fly, imperium, infantry, jump pack, tacticus, vanguard veteran squad with jump packs]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Vanguard Veteran with Jump Pack
      count: 4
      weapons: [Heavy Bolt Pistol, Master-crafted power weapon]
    - name: Vanguard Veteran Sergeant with Jump Pack
      weapons: [Heavy Bolt Pistol, Relic blade]
    rules:
      Vanguard Assault: ['+1 attacks: melee and charged']
    sizes:
    - {models: [4, 1], points: 110}
    - {models: [9, 1], points: 220}
    options:
    - model: [Vanguard Veteran Sergeant with Jump Pack]
      replace: [Relic blade]
      with:
      - [Power Fist]
      - [Thunder Hammer]
    - model: [Vanguard Veteran Sergeant with Jump Pack]
      replace: [Heavy Bolt Pistol]
      with:
      - [Plasma pistol]
    - replace: [Heavy Bolt Pistol]
      with:
      - {rules: {Combat Shield: {source: wargear, bearer: [invulnerable 5+]}}}
      all: true
    - model: [Vanguard Veteran with Jump Pack]
      replace: [Heavy Bolt Pistol]
      with:
      - [Plasma pistol]
      up_to: 2
      per: 5
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power Fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Relic blade: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2, abilities: [cleave 1, 'lethal hits: non-monster/vehicle']}
  Thunder Hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Combat Shield: {rules: {Combat Shield: {bearer: [invulnerable 5+]}}}
    Storm shield: {}
  surcharges: {from_copy: 3, later: 20}
