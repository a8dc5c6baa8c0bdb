# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Librarian in Phobos Armour:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, character, explosives, imperium, infantry, librarian in phobos armour, phobos, psyker]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt Pistol, Force weapon, Smite]
    rules:
      Stealth: [stealth]
      Psychic Hood:
        unit: ['feel no pain 4+: psychic']
      Shrouding:
        unit: ['-1 to be hit: if used']
      Soul Sight:
        friendly: ['ignores cover: ranged and if the target is marked']
    can_lead: [Eliminator Squad, Incursor Squad, Infiltrator Squad, Reiver Squad, Spectrus Kill Team, Wolf Scouts, Scout Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Smite:
    modes:
      focused witchfire: {range: 24, A: D3+3, BS: 3+, S: 6, AP: -2, D: 2, abilities: [devastating wounds, hazardous, psychic]}
      witchfire: {range: 24, A: D6, BS: 3+, S: 6, AP: -1, D: 2, abilities: [psychic]}
pack:
  faction_keywords: [Adeptus Astartes]
