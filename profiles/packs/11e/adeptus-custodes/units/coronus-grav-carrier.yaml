# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Coronus Grav-carrier:
    faction: Adeptus Custodes
    points: 225
    keywords: [adeptus custodes, coronus grav carrier, fly, frame, grav assault, imperium, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 5+
    abilities: [invulnerable 5+]
    weapons: [Twin lastrum bolt cannon, Armoured hull, Twin arachnus blaze cannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 6]
    options:
    - replace: [Twin lastrum bolt cannon]
      with:
      - [Twin Neutronium Cascade Projectors]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Twin arachnus blaze cannon: {range: 24, A: 2, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [twin-linked]}
  Twin lastrum bolt cannon: {range: 36, A: 3, BS: 2+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin Neutronium Cascade Projectors: {range: 12, A: 3, S: 7, AP: -2, D: 1, abilities: [blast 1, torrent, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka'tah]
  surcharges: {from_copy: 3, later: 20}
