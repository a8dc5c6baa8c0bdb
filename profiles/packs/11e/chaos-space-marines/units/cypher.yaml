# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cypher:
    faction: Chaos Space Marines
    points: 95
    keywords: [chaos, character, cypher, epic hero, fallen, heretic astartes, infantry]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Cypher’s bolt pistol, Cypher’s plasma pistol]
    rules:
      Lone Operative: [lone operative]
weapons:
  Cypher’s bolt pistol:
    modes:
      ranged: {range: 12, A: 6, BS: 2+, S: 5, AP: -1, D: 1, abilities: [assault, pistol, sustained hits 1]}
      melee: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Cypher’s plasma pistol:
    modes:
      ranged: {range: 12, A: 3, BS: 2+, S: 8, AP: -3, D: 2, abilities: [assault, pistol, sustained hits 1]}
      melee: {range: melee, A: 3, WS: 2+, S: 8, AP: -3, D: 2, abilities: [extra attacks]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Agent of Discord: 34d0564b2e, Guns Blazing: 27b517d649, (models): 2270a99917, (options): a3141fc9ac}
