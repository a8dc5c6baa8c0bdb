# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Captain in Phobos Armour:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, captain, captain in phobos armour, character, grenades, imperium, infantry, phobos]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Instigator bolt carbine, Combat knife]
    rules:
      Stealth: [stealth]
    can_lead: [Eliminator Squad, Incursor Squad, Infiltrator Squad, Reiver Squad, Scout Squad, Spectrus Kill Team]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Combat knife: {range: melee, A: 6, WS: 2+, S: 4, AP: -1, D: 1}
  Instigator bolt carbine: {range: 24, A: 1, BS: 2+, S: 4, AP: -2, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Rites of Battle: e2751fe333, Master of Deceit: 41a824ef2b, (models): 975f302953, (options): 0a05f0b9e8, (attachments): e5c27ac0fe}
