# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Contemptor-Galatus Dreadnought:
    faction: Adeptus Custodes
    points: 165
    keywords: [adeptus custodes, contemptor galatus dreadnought, imperium, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Galatus warblade]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Galatus Shield:
        bearer: ['-1 to be wounded: melee']
weapons:
  Galatus warblade:
    modes:
      ranged: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent, twin-linked]}
      melee: {range: melee, A: 8, WS: 2+, S: 8, AP: -2, D: 3}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Galatus Shield: 4bee507310, (models): fa3febcda0, (options): bc61ca092b}
