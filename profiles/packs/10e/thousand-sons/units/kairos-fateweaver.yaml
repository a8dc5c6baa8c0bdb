# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Kairos Fateweaver:
    faction: Thousand Sons
    points: 295
    keywords: [chaos, character, daemon, epic hero, fly, kairos fateweaver, monster, psyker, scintillating legions, summoned, tzeentch]
    toughness: 10
    save: 6+
    wounds: 20
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Staff of Tomorrow, Infernal Gateway]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Damaged: [damaged 7]
weapons:
  Infernal Gateway:
    modes:
      focused witchfire: {range: 24, A: D3+6, BS: 2+, S: 9, AP: -2, D: 3, abilities: [blast, hazardous, indirect fire, psychic]}
      witchfire: {range: 24, A: D6+3, BS: 2+, S: 9, AP: -2, D: D3, abilities: [blast, indirect fire, psychic]}
  Staff of Tomorrow: {range: melee, A: 5, WS: 3+, S: 8, AP: -2, D: 2D3, abilities: [psychic]}
pack:
  faction_keywords: [Scintillating Legions]
  without: [Cabal of Sorcerers]
