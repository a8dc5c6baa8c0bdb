# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wolf Guard Headtakers:
    faction: Space Wolves
    points: 85
    keywords: [adeptus astartes, beast, headtakers, hunting wolves, imperium, infantry, space wolves, tacticus, wolf guard, wolf guard headtakers]
    toughness: 4
    models:
    - name: Hunting Wolves
      count: 0
      save: 6+
      wounds: 1
      leadership: 8+
      weapons: [Teeth and claws]
    - name: Wolf Guard Headtaker
      count: 3
      save: 3+
      wounds: 3
      leadership: 6+
      weapons: [Heavy bolt pistol, Master-crafted power weapon]
      rules:
        Storm Shield:
          source: wargear
          bearer: [invulnerable 4+]
    rules:
      Headhunters: ['devastating wounds: own headtakers and non-carries teeth & claws and if the target is its quarry', 'precision: own headtakers and non-carries teeth & claws and if the target is its quarry']
    sizes:
    - {models: [0, 3], points: 85}
    - {models: [0, 6], points: 110}
    - {models: [6, 6], points: 220}
    options:
    - model: [Wolf Guard Headtaker]
      replace: [Master-crafted power weapon, Storm Shield]
      with:
      - [Paired master‑crafted power weapons]
      all: true
weapons:
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Paired master‑crafted power weapons: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 2}
  Teeth and claws: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
  digests: {Let Loose the Wolves: b05bbc94ef, Headhunters: ac5e5d7e0d, Hunting Hounds: 95eadb99e7, Storm Shield: d7b3d403df, (models): 1a1737cd54, (options): 1ef3284769}
