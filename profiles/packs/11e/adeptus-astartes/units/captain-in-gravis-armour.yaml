# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Captain in Gravis Armour:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, captain, captain in gravis armour, character, explosives, gravis, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Master-crafted heavy bolt rifle, Master-crafted power weapon]
    rules:
      Refuse to Yield: ['-1 damage taken: allocated']
    options:
    - replace: [Master-crafted heavy bolt rifle, Master-crafted power weapon]
      with:
      - [Boltstorm gauntlet, Relic blade]
      - [Boltstorm gauntlet, Relic chainsword]
      - [Boltstorm gauntlet, Relic Power Fist]
    can_lead: [Aggressor Squad, Eradicator Squad with Heavy Bolters, Eradicator Squad with Melta Rifles, Heavy Intercessor Squad, Indomitor Kill Team]
weapons:
  Boltstorm gauntlet:
    modes:
      ranged: {range: 12, A: 3, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
      melee: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 2}
  Master-crafted heavy bolt rifle: {range: 30, A: 2, BS: 2+, S: 6, AP: -1, D: 3, abilities: [assault, heavy, rapid fire 1]}
  Master-crafted power weapon: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Relic blade: {range: melee, A: 2, WS: 2+, S: 6, AP: -2, D: 2, abilities: [extra attacks]}
  Relic chainsword: {range: melee, A: 3, WS: 2+, S: 5, AP: -1, D: 2, abilities: [extra attacks]}
  Relic Power Fist: {range: melee, A: 1, WS: 2+, S: 8, AP: -2, D: 2, abilities: [extra attacks]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Power fist: {weapons: [Relic Power Fist]}
    Relic fist: {weapons: [Relic Power Fist]}
