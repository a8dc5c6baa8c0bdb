# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Contemptor-Galatus Dreadnought:
    faction: Adeptus Custodes
    points: 220
    keywords: [adeptus custodes, contemptor galatus dreadnought, dreadnought, imperium, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Warblade]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Unyielding Ancient: ['-1 to be wounded: stronger']
weapons:
  Warblade:
    modes:
      ranged: {range: 12, A: 4, S: 6, AP: -1, D: 2, abilities: [blast 2, torrent, twin-linked]}
      melee: {range: melee, A: 8, WS: 2+, S: 10, AP: -2, D: 3, abilities: [cleave 1, 'sustained hits 1: non-monster/vehicle']}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Galatus warblade: {weapons: [Warblade]}
  surcharges: {from_copy: 3, later: 30}
