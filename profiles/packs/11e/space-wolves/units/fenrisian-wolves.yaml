# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fenrisian Wolves:
    faction: Space Wolves
    points: 45
    keywords: [adeptus astartes, beast, fenrisian wolves, imperium, space wolves]
    toughness: 4
    save: 6+
    wounds: 1
    leadership: 8+
    models:
    - name: Fenrisian Wolf
      count: 5
      weapons: [Teeth and claws]
    sizes:
    - {models: [5], points: 45}
    - {models: [10], points: 75}
weapons:
  Teeth and claws: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  surcharges: {from_copy: 3, later: 5}
