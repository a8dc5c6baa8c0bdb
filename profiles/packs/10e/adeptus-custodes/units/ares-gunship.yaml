# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ares Gunship:
    faction: Adeptus Custodes
    points: 580
    keywords: [adeptus custodes, aircraft, ares gunship, fly, imperium, vehicle]
    toughness: 12
    save: 2+
    wounds: 22
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Arachnus magna-blaze cannon, 2x Arachnus heavy blaze cannon, Armoured hull]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Infernus Firebombs:
        bearer: ['1 mortal wound on 6 per enemy model: ranged and if the target is not a lone operative']
      Infernus Firebombs (No cover):
        unit: ['ignores cover: ranged and if the target is marked']
        friendly: ['ignores cover: ranged and if the target is marked']
      Damaged:
        bearer: [damaged 7]
      Hover: [can hover]
weapons:
  Arachnus heavy blaze cannon: {range: 36, A: 4, BS: 2+, S: 12, AP: -3, D: D6+1}
  Arachnus magna-blaze cannon: {range: 48, A: 3, BS: 2+, S: 18, AP: -4, D: D6+6}
  Armoured hull: {range: melee, A: 9, WS: 4+, S: 9, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Infernus Firebombs: da08bd9261, Damaged: 68d4d74d34, (models): 607e547c7b, (options): 254be8ca92}
