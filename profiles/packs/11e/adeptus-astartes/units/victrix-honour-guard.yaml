# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Victrix Honour Guard:
    faction: Ultramarines
    points: 135
    keywords: [adeptus astartes, imperium, infantry, tacticus, ultramarines, victrix honour guard]
    toughness: 5
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Chapter Champion
      keywords: [champion, epic hero]
      weapons: [Blades of honour]
    - name: Chapter Ancient
      keywords: [ancient, epic hero]
      weapons: [Master-crafted power weapon, Master-crafted bolt carbine]
      rules:
        Banner of Macragge:
          source: wargear
          unit: ['+1 attacks: melee and if used', '+1 strength: melee and if used']
    - name: Victrix Honour Guard
      weapons: [Master-crafted bolt carbine, Master-crafted power weapon]
    rules:
      Honour Guard of Macragge: [-1 to be wounded]
    sizes:
    - {models: [1, 1, 1], points: 135}
    - {models: [1, 1, 4], points: 265}
weapons:
  Blades of honour: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [precision, twin-linked]}
  Master-crafted bolt carbine: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 1]}
  Master-crafted power weapon: {range: melee, A: 5, WS: 2+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  wargear:
    Banner of Macragge: {rules: {Banner of Macragge: ['+1 attacks: melee and if used', '+1 strength: melee and if used']}}
  surcharges: {from_copy: 3, later: 30}
