# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Pedro Kantor:
    faction: Imperial Fists
    points: 90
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
    can_lead: [Company Heroes, Bladeguard Veteran Squad, Sternguard Veteran Squad, Tactical Squad, Inner Circle Companions, Deathwatch Veterans]
weapons:
  Dorn’s Arrow: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1]}
  Fist of Retribution: {range: melee, A: 5, WS: 2+, S: 8, AP: -3, D: 3}
pack:
  faction_keywords: [Adeptus Astartes, Imperial Fists]
  digests: {Oath of Rynn: 24da66fad7, To the Last: 50d61b2d6e, Inspiring Commander: c4907554ce, Crimson Fists: 944e536f01, (models): 60befb9e12, (options): faf54c6444, (attachments): 5d7f3de769}
