# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wolf Guard Headtakers:
    faction: Space Wolves
    points: 85
    keywords: [adeptus astartes, imperium, space wolves, wolf guard headtakers]
    models:
    - name: Hunting Wolf
      count: 0
      toughness: 4
      save: 6+
      wounds: 1
      leadership: 8+
      keywords: [beast]
      weapons: [Teeth and claws]
    - name: Wolf Guard Headtaker
      count: 3
      toughness: 5
      save: 3+
      wounds: 3
      leadership: 6+
      keywords: [infantry, tacticus]
      weapons: [Heavy bolt pistol, Paired master‑crafted power weapons]
    rules:
      Headhunters: ['devastating wounds: if the target is marked', 'precision: if the target is marked']
    sizes:
    - {models: [0, 3], points: 85}
    - {models: [3, 3], points: 115}
    - {models: [0, 6], points: 170}
    - {models: [6, 6], points: 230}
    options:
    - model: [Wolf Guard Headtaker]
      replace: [Paired master‑crafted power weapons]
      with:
      - {weapons: [Master-crafted power weapon], rules: {Storm Shield: {source: wargear, bearer: [invulnerable 4+]}}}
weapons:
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Paired master‑crafted power weapons: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 2}
  Teeth and claws: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
  surcharges: {from_copy: 3, later: 10}
