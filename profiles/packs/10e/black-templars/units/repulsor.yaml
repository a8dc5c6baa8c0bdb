# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Repulsor:
    faction: Black Templars
    points: 180
    keywords: [adeptus astartes, black templars, imperium, repulsor, smoke, transport, vehicle]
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
    - with:
      - [Multi-melta]
    - replace: [Heavy onslaught gatling cannon]
      with:
      - [Las-talon]
    - replace: [Twin heavy bolter]
      with:
      - [Twin lascannon]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Heavy onslaught gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Hunter-slayer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot, indirect fire]}
  Las-talon: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D6}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Repulsor defensive array: {range: 24, A: 18, BS: 3+, S: 4, AP: 0, D: 1}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [twin-linked, sustained hits 1]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Stabilised Disembarkation: ddef2a4450, One Shot: b4fcb74464, Damaged: bd4c4f4b01, (models): 21a999a11f, (options): e72e6a0033}
