# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Captain in Phobos Armour:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, captain, captain in phobos armour, character, explosives, imperium, infantry, phobos]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Combat knife, Instigator bolt carbine]
    rules:
      Stealth: [stealth]
    can_lead: [Eliminator Squad, Incursor Squad, Infiltrator Squad, Reiver Squad, Scout Squad, Spectrus Kill Team, Wolf Scouts]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Combat knife: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [precision, sustained hits 1]}
  Instigator bolt carbine: {range: 24, A: 2, BS: 2+, S: 5, AP: -2, D: 2, abilities: [assault, precision, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Astartes]
