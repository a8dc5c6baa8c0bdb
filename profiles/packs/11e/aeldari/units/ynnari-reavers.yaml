# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ynnari Reavers:
    faction: Aeldari
    points: 65
    keywords: [aeldari, fly, mounted, reavers, ynnari, ynnari reavers]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 6+
    models:
    - name: Reaver
      count: 2
      abilities: [invulnerable 6+]
      weapons: [Splinter rifle, Bladevanes, Splinter pistol]
    - name: Arena Champion
      abilities: [invulnerable 6+]
      weapons: [Bladevanes, Splinter rifle, Splinter pistol]
    rules:
      Eviscerating Fly-by: ['1 mortal wound on 4+ per model: non-monster/vehicle and if used']
      Eviscerating Fly-by (Cluster caltrops): []
    sizes:
    - {models: [2, 1], points: 65}
    - {models: [5, 1], points: 120}
    options:
    - with:
      - {rules: {Grav-talon: {source: wargear, bearer: ['lance: melee']}}}
      per: 3
    - replace: [Splinter rifle]
      with:
      - [Blaster]
      - [Heat lance]
      per: 3
    - model: [Arena Champion]
      with:
      - [Agoniser]
weapons:
  Agoniser: {range: melee, A: 4, WS: 3+, S: 3, AP: -1, D: 1, abilities: [anti-infantry 3+]}
  Bladevanes: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Heat lance: {range: 18, A: 1, BS: 3+, S: 14, AP: -4, D: D6, abilities: [assault, melta 3]}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
  Splinter rifle: {range: 24, A: 2, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault]}
pack:
  faction_keywords: [Ynnari]
  wargear:
    Cluster caltrops: {}
    Grav-talon: {rules: {Grav-talon: {bearer: ['lance: melee']}}}
  digests: {Eviscerating Fly-by: 33812fefe8, Cluster caltrops: 81bcb5047f, Grav-talon: c5932d77b4, (models): fc35f8e3c7, (options): 31d91c3237}
