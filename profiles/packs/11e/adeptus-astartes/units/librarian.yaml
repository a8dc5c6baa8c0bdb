# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Librarian:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, character, explosives, imperium, infantry, librarian, psyker, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Bolt Pistol, Force weapon, Smite]
    rules:
      Psychic Hood:
        unit: ['feel no pain 4+: psychic']
      Force Dome:
        unit: ['invulnerable 4+: if used']
    can_lead: [Assault Intercessor Squad, Deathwatch Veterans, Decimus Kill Team, Desolation Squad, Fortis Kill Team, Hellblaster Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Smite:
    modes:
      focused witchfire: {range: 24, A: D3+3, BS: 3+, S: 6, AP: -2, D: 2, abilities: [devastating wounds, hazardous, psychic]}
      witchfire: {range: 24, A: D6, BS: 3+, S: 6, AP: -1, D: 2, abilities: [psychic]}
pack:
  faction_keywords: [Adeptus Astartes]
