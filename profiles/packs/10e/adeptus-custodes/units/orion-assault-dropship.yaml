# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Orion Assault Dropship:
    faction: Adeptus Custodes
    points: 690
    keywords: [adeptus custodes, aircraft, fly, imperium, orion assault dropship, transport, vehicle]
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
      Hover: [can hover]
weapons:
  Arachnus heavy blaze cannon: {range: 36, A: 4, BS: 2+, S: 12, AP: -3, D: D6+1}
  Armoured hull: {range: melee, A: 9, WS: 4+, S: 9, AP: 0, D: 1}
  Spiculus heavy bolt launcher: {range: 36, A: D6+6, BS: 2+, S: 7, AP: -1, D: 2, abilities: [blast]}
  Twin lastrum bolt cannon: {range: 36, A: 3, BS: 2+, S: 6, AP: -1, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Assault Dropship: e027ee29e0, Damaged: 68d4d74d34, (models): 080652d215, (options): 08f4504334}
