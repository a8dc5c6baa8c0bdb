# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Orion Assault Dropship:
    faction: Adeptus Custodes
    points: 690
    keywords: [adeptus custodes, fly, imperium, orion assault dropship, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 22
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Armoured hull, 2x Spiculus heavy bolt launcher, 2x Arachnus heavy blaze cannon, 2x Twin lastrum bolt cannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 7]
weapons:
  Arachnus heavy blaze cannon: {range: 36, A: 4, BS: 2+, S: 12, AP: -3, D: D3+3}
  Armoured hull: {range: melee, A: 9, WS: 4+, S: 9, AP: 0, D: 1}
  Spiculus heavy bolt launcher: {range: 36, A: 8, BS: 2+, S: 7, AP: -1, D: 2, abilities: [blast 2]}
  Twin lastrum bolt cannon: {range: 36, A: 3, BS: 2+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka'tah]
  surcharges: {from_copy: 2, later: 50}
