# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Coronus Grav-carrier:
    faction: Adeptus Custodes
    points: 200
    keywords: [adeptus custodes, coronus grav carrier, fly, imperium, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Twin lastrum bolt cannon, Armoured hull, Twin arachnus blaze cannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Fire Support:
        friendly: ['reroll wounds: ranged and if the target is marked and it disembarked']
      Damaged:
        bearer: [damaged 5]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Twin arachnus blaze cannon: {range: 24, A: 8, BS: 2+, S: 5, AP: -1, D: 1, abilities: [devastating wounds, twin-linked]}
  Twin lastrum bolt cannon: {range: 36, A: 3, BS: 2+, S: 6, AP: -1, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Fire Support: 5e9f9f29e3, Damaged: bd4c4f4b01, (models): 1bd0f50aa1, (options): d27baa1afd}
