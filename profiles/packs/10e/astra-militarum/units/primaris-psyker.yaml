# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Primaris Psyker:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, character, imperium, infantry, primaris psyker, psyker]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 7+
    weapons: [Force weapon, Psychic Maelstrom, Laspistol]
    rules:
      Malign Wardings:
        leading: ['feel no pain 4+: psychic']
      Psychic Barrier:
        unit: ['invulnerable 4+: ranged and if it rolls 2+']
    can_lead: [Cadian Shock Troops, Catachan Jungle Fighters, Death Korps of Krieg, Kasrkin, Krieg Combat Engineers, Tempestus Scions]
weapons:
  Force weapon: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Laspistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Psychic Maelstrom:
    modes:
      witchfire: {range: 18, A: D6, BS: 3+, S: 5, AP: -2, D: 1, abilities: [blast, devastating wounds, psychic]}
      focused witchfire: {range: 18, A: D6+1, BS: 3+, S: 6, AP: -2, D: 2, abilities: [blast, devastating wounds, hazardous, psychic]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  digests: {Malign Wardings: 7cb6098a30, Psychic Barrier: 43288c1910, (models): ae3fae08df, (options): 03efcec795, (attachments): d023eda2d9}
