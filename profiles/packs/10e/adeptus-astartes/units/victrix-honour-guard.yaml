# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Victrix Honour Guard:
    faction: Ultramarines
    points: 110
    keywords: [adeptus astartes, imperium, infantry, tacticus, ultramarines, victrix honour guard]
    toughness: 4
    save: 2+
    wounds: 3
    leadership: 6+
    models: 3
    weapons: [Master-crafted bolt carbine, Master-crafted power weapon]
    rules:
      Ultramarines Honour Guard: ['-1 to be wounded: led and own unit captain/own unit chapter master']
    sizes:
    - {models: [3], points: 110}
    - {models: [6], points: 220}
    options:
    - replace: [Master-crafted bolt carbine, Master-crafted power weapon]
      with:
      - {weapons: [Master-crafted power weapon], rules: {Banner of Macragge: {source: wargear, unit: ['+1 strength: melee and if used', '+1 attacks: melee and if used']}}}
      up_to: 1
    - replace: [Master-crafted bolt carbine, Master-crafted power weapon]
      with:
      - [Blades of honour]
      up_to: 1
weapons:
  Blades of honour: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision, twin-linked]}
  Master-crafted bolt carbine: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2}
  Master-crafted power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  wargear:
    Banner of Macragge: {rules: {Banner of Macragge: ['+1 strength: melee and if used', '+1 attacks: melee and if used']}}
  digests: {Ultramarines Honour Guard: 5997e7b311, Glory of Ultramar: db1f4957b0, Attached Unit: 45911fb132, Banner of Macragge: 8a886469df, (models): 1f56b50804, (options): bf10ffa93e}
