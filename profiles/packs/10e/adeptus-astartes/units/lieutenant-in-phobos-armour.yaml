# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lieutenant in Phobos Armour:
    faction: Adeptus Astartes
    points: 55
    keywords: [adeptus astartes, character, grenades, imperium, infantry, lieutenant, lieutenant in phobos armour, phobos]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt Pistol, Master-crafted bolt carbine, Paired combat blades]
    rules:
      Tactical Precision:
        leading: [lethal hits]
    can_lead: [Incursor Squad, Infiltrator Squad, Reiver Squad, Spectrus Kill Team]
    beside:
    - {keywords: [captain]}
    - {keywords: [chapter master]}
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Master-crafted bolt carbine: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 2}
  Paired combat blades: {range: melee, A: 5, WS: 2+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Tactical Precision: 9cd90a9e93, Strategic Dispersal: 82b285c8ee, (models): 554c0eca96, (options): 63b691faaa, (attachments): 44e216f1a1}
