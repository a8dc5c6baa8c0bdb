# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Pedro Kantor:
    faction: Imperial Fists
    played_as: Captain
    points: 80
    keywords: [adeptus astartes, chapter master, character, epic hero, grenades, imperial fists, imperium, infantry, pedro kantor, tacticus]
    toughness: 4
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Dorn’s Arrow, Fist of Retribution]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Oath of Rynn:
        unit: ['+1 attacks: if used']
      To the Last:
        leading: ['+1 to hit: own below full', '+1 to wound: own below half']
    can_lead: [Bladeguard Veteran Squad, Company Heroes, Tactical Squad, Sternguard Veteran Squad]
weapons:
  Dorn’s Arrow: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1]}
  Fist of Retribution: {range: melee, A: 5, WS: 2+, S: 8, AP: -3, D: 3}
pack:
  faction_keywords: [Adeptus Astartes, Imperial Fists]
