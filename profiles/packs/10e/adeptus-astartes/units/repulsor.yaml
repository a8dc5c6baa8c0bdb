# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Repulsor:
    faction: Adeptus Astartes
    points: 180
    keywords: [adeptus astartes, imperium, repulsor, smoke, transport, vehicle]
    toughness: 12
    save: 3+
    wounds: 16
    leadership: 6+
    weapons: [Heavy onslaught gatling cannon, Hunter-slayer missile, Repulsor defensive array, Twin heavy bolter, Armoured hull]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Heavy onslaught gatling cannon]
      with:
      - [Las-talon]
    - replace: [Twin heavy bolter]
      with:
      - [Twin lascannon]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Hunter-slayer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [indirect fire, one shot]}
  Las-talon: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D6+1}
  Repulsor defensive array: {range: 24, A: 18, BS: 3+, S: 4, AP: 0, D: 1}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [twin-linked, sustained hits 1]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Emergency Combat Embarkation: 4e97398b20, One Shot: b4fcb74464, Damaged: bd4c4f4b01, (models): 21a999a11f, (options): 4a3a3ed048}
