# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Gladiator Valiant:
    faction: Adeptus Astartes
    points: 150
    keywords: [adeptus astartes, gladiator valiant, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [2x Multi-melta, Twin las-talon, Armoured hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Priority Target Acquisition:
        bearer: ['+1 to hit: weapon twin las-talon and monster/vehicle and if the target is the closest']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Icarus rocket pod]
    - with:
      - [Ironhail heavy stubber]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Icarus rocket pod: {range: 24, A: D3, BS: 3+, S: 8, AP: -1, D: 2, abilities: [anti-fly 2+]}
  Ironhail heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Twin las-talon: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Priority Target Acquisition: 0da8047899, Damaged: e89ea3e0d8, (models): c59ab97667, (options): 30a263c3fd}
