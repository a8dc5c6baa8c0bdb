# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hemlock Wraithfighter:
    faction: Aeldari
    points: 155
    keywords: [aeldari, aircraft, asuryani, fly, hemlock wraithfighter, psyker, vehicle, wraith construct, ynnari]
    toughness: 8
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [Wraithbone hull, 2x Heavy D-scythe]
    rules:
      Damaged:
        bearer: [damaged 4]
weapons:
  Heavy D-scythe: {range: 18, A: D6, BS: 4+, S: 12, AP: -4, D: 2, abilities: [blast]}
  Wraithbone hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  without: [Battle Focus]
  digests: {Mindshock Pod: 4ec5f1071d, Damaged: e89ea3e0d8, (models): c3d621de47, (options): cff1044680}
