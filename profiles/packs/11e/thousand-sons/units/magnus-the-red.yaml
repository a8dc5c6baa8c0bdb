# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Magnus the Red:
    faction: Thousand Sons
    points: 455
    keywords: [chaos, character, daemon, epic hero, fly, magnus the red, monster, primarch, psyker, thousand sons, tzeentch]
    toughness: 11
    save: 2+
    wounds: 16
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Gaze of Magnus, Blade of Magnus, Tzeentch’s Firestorm]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Unearthly Power (Impossible Form):
        free_choice: unit
        bearer: ['-1 damage taken: non-psychic and if chosen']
      Unearthly Power (Treason of Tzeentch):
        enemy: ['hazardous: ranged']
      Damaged: [damaged 6]
weapons:
  Blade of Magnus:
    modes:
      sweep: {range: melee, A: 14, WS: 2+, S: 8, AP: -1, D: 2, abilities: [psychic]}
      strike: {range: melee, A: 7, WS: 2+, S: 16, AP: -3, D: 3, abilities: [devastating wounds, psychic]}
  Gaze of Magnus: {range: 24, A: 3D3, BS: 2+, S: 11, AP: -2, D: 3, abilities: [devastating wounds, psychic]}
  Tzeentch’s Firestorm: {range: 24, A: D6+3, BS: 2+, S: 6, AP: -1, D: 2, abilities: [blast, ignores cover, psychic]}
pack:
  faction_keywords: [Thousand Sons]
  digests: {Unearthly Power: c09d96c867, Lord of the Planet of the Sorcerers: b74badc8a5, Supreme Commander: 35f9af666c, Damaged: cafdb94a26, (models): 47a22bd316, (options): 575ded0f13}
