# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Angron:
    faction: World Eaters
    points: 330
    keywords: [angron, chaos, character, daemon, epic hero, fly, khorne, monster, primarch, world eaters]
    toughness: 11
    save: 2+
    wounds: 16
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Samni’arius and Spinegrinder]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Damaged: [damaged 6]
      Wrathful Presence (Driven by Ultimate Rage):
        free_choice: unit
        unit: ['reroll hits of 1: melee and own unit world eaters and if chosen', 'reroll wounds of 1: melee and own unit world eaters and if chosen']
        friendly: ['reroll hits of 1: melee and own unit world eaters and if chosen', 'reroll wounds of 1: melee and own unit world eaters and if chosen']
weapons:
  Samni’arius and Spinegrinder:
    modes:
      sweep: {range: melee, A: 16, WS: 2+, S: 7, AP: -2, D: 2, abilities: [devastating wounds]}
      strike: {range: melee, A: 8, WS: 2+, S: 14, AP: -3, D: D6+2, abilities: [devastating wounds]}
pack:
  faction_keywords: [World Eaters]
  digests: {Reborn in Blood: 45754869ab, Supreme Commander: 35f9af666c, (models): 7c9fdbf6c0, (options): 999296a676}
