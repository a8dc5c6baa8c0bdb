# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hunta Rig:
    faction: Orks
    points: 165
    keywords: [beast snagga, hunta rig, monster, orks, transport, wagon]
    toughness: 10
    save: 3+
    wounds: 16
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Savage Horns and Hooves, Stikka Kannon, Saw Blades, Eavy Lobba, Butcha Boyz]
    rules:
      Damaged:
        bearer: [damaged 6]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Fully Loaded Butchery (10 aboard): ['+20 attacks: weapon butcha boyz and if 10 models are aboard']
      Fully Loaded Butchery (11 or more aboard): ['+20 attacks: weapon butcha boyz and if 11 or more models are aboard', '+2 attacks: weapon butcha boyz and if 11 or more models are aboard']
      Firing Deck 11:
        bearer: [firing deck 11]
weapons:
  Butcha Boyz: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1, abilities: [anti-monster/vehicle 4+]}
  Eavy Lobba: {range: 48, A: 3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [blast 2, indirect fire]}
  Savage Horns and Hooves: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 3, abilities: [extra attacks, lance]}
  Saw Blades: {range: melee, A: 6, WS: 3+, S: 10, AP: -2, D: 2, abilities: [cleave 1, extra attacks]}
  Stikka Kannon: {range: 12, A: 1, BS: 5+, S: 12, AP: -2, D: 3, abilities: [anti-monster/vehicle 2+]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 3, later: 20}
