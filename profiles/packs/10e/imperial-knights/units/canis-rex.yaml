# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Canis Rex:
    faction: Imperial Knights
    points: 415
    keywords: [canis rex, character, epic hero, imperial knights, imperium, questoris, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Las-impulsor, Questoris multi-laser, Freedom’s Hand]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Damaged: [damaged 9]
weapons:
  Freedom’s Hand:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 10, AP: -2, D: 3, abilities: [sustained hits 1]}
      strike: {range: melee, A: 5, WS: 2+, S: 20, AP: -3, D: 9, abilities: [sustained hits 1]}
  Las-impulsor:
    modes:
      low intensity: {range: 36, A: 2D6, BS: 2+, S: 7, AP: -1, D: 2, abilities: [blast, sustained hits 1]}
      high intensity: {range: 24, A: D6, BS: 2+, S: 14, AP: -3, D: 4, abilities: [blast, sustained hits 1]}
  Questoris multi-laser: {range: 36, A: 4, BS: 2+, S: 6, AP: 0, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Imperial Knights]
  digests: {Legendary Freeblade: 2ccf0eae8f, Chainbreaker: 36cc4e30df, Using Sir Hekhtur: 70cb47d414, Damaged: 3b0c0c5ddf, (models): b3ececb9c1, (options): fa6026a980}
