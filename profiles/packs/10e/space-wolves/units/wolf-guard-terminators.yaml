# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wolf Guard Terminators:
    faction: Space Wolves
    points: 170
    keywords: [adeptus astartes, imperium, infantry, space wolves, terminator, wolf guard, wolf guard terminators]
    toughness: 5
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Wolf Guard Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Master-crafted power weapon]
    - name: Wolf Guard Terminator Pack Leader
      abilities: [invulnerable 4+]
      weapons: [Storm bolter, Master-crafted power weapon]
    rules:
      Rugged Resilience: ['-1 to be wounded: stronger']
    sizes:
    - {models: [4, 1], points: 170}
    - {models: [9, 1], points: 340}
    options:
    - model: [Wolf Guard Terminator Pack Leader]
      replace: [Storm bolter, Master-crafted power weapon]
      with:
      - [Relic greataxe]
      - [Twin lightning claws]
    - model: [Wolf Guard Terminator]
      replace: [Storm bolter, Master-crafted power weapon]
      with:
      - [Assault cannon, Power fist]
      per: 5
    - replace: [Storm bolter]
      with:
      - {rules: {Storm Shield: {source: wargear, bearer: [wounds 4]}}}
weapons:
  Assault cannon: {range: 24, A: 6, BS: 2+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Master-crafted power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Relic greataxe: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 3, abilities: [devastating wounds]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Twin lightning claws: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [wounds 4]}}}
  digests: {Rugged Resilience: f30fc33201, Storm Shield: 558cfdc9e7, (models): 7fd455baf8, (options): dd6f68b44b}
