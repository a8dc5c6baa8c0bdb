# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Arkanyst Evaluator:
    faction: Leagues of Votann
    points: 65
    keywords: [arkanyst evaluator, character, infantry, leagues of votann]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 7+
    weapons: [Transmatter inverter, Close combat weapon]
    rules:
      Deadly Demise 1: [deadly demise 1]
      Resource Transmutation: ['sustained hits 1: ranged and if a point is spent']
      Science Guild Support: ['lone operative: if other infantry is within 3 inches']
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Transmatter inverter:
    modes:
      half charge: {range: 12, A: 3, BS: 2+, S: 8, AP: -1, D: 1, abilities: [rapid fire 1]}
      full charge: {range: 18, A: 3, BS: 2+, S: 8, AP: -2, D: 2, abilities: [hazardous, rapid fire 2]}
      overcharge: {range: 24, A: 3, BS: 2+, S: 8, AP: -3, D: 3, abilities: [hazardous, rapid fire 3, -2 to hazard rolls]}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Science Guild Support: 541a49d221, Resource Transmutation: b91bc5452d, Overcharge: 5131654f5d, (models): 208d0d84ee, (options): 6b112fcd95}
