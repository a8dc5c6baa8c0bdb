# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gladiator Valiant:
    faction: Black Templars
    points: 165
    keywords: [adeptus astartes, black templars, frame, gladiator valiant, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 12
    leadership: 6+
    weapons: [Twin las-talon, 2x Multi-melta, Defensive Array, Armoured Hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Priority Target Acquisition: ['+1 strength: ranged and within 12']
    options:
    - with:
      - {weapons: [Multi-melta], points: 10}
weapons:
  Armoured Hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Defensive Array: {range: 24, A: 6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 6]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Twin las-talon: {range: 36, A: 2, BS: 3+, S: 10, AP: -3, D: D3+3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  surcharges: {from_copy: 3, later: 20}
