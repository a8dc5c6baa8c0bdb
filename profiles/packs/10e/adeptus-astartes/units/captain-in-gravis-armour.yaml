# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Captain in Gravis Armour:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, captain, captain in gravis armour, character, gravis, grenades, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Master-crafted heavy bolt rifle, Master-crafted power weapon]
    rules:
      Refuse to Yield: ['half damage taken: allocated']
    options:
    - replace: [Master-crafted heavy bolt rifle, Master-crafted power weapon]
      with:
      - [Boltstorm gauntlet, Power fist, Relic chainsword]
      - [Boltstorm gauntlet, Power fist, Relic blade]
      - [Boltstorm gauntlet, Power fist, Relic fist]
    can_lead: [Aggressor Squad, Eradicator Squad, Heavy Intercessor Squad, Indomitor Kill Team]
weapons:
  Boltstorm gauntlet: {range: 12, A: 3, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted heavy bolt rifle: {range: 30, A: 2, BS: 2+, S: 5, AP: -1, D: 3, abilities: [heavy, assault]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2}
  Power fist: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Relic blade: {range: melee, A: 2, WS: 2+, S: 5, AP: -2, D: 2, abilities: [extra attacks]}
  Relic chainsword: {range: melee, A: 3, WS: 2+, S: 4, AP: -1, D: 2, abilities: [extra attacks]}
  Relic fist: {range: melee, A: 1, WS: 2+, S: 8, AP: -2, D: 2, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Rites of Battle: e2751fe333, Refuse to Yield: 9037dcd93f, (models): 3d9ddfceef, (options): 3fac1590ba, (attachments): 6804df9abb}
