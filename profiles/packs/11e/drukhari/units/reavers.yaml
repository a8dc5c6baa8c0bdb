# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Reavers:
    faction: Drukhari
    points: 75
    keywords: [aeldari, drukhari, fly, mounted, reavers, wych cult]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Reaver
      count: 2
      abilities: [invulnerable 6+]
      weapons: [Splinter rifle, Splinter pistol, Bladevanes]
    - name: Arena Champion
      abilities: [invulnerable 6+]
      weapons: [Splinter pistol, Bladevanes, Splinter rifle]
    rules:
      Eviscerating Fly-by: ['1 mortal wound on 4+ per model: non-monster/vehicle and if used']
      Eviscerating Fly-by (Cluster caltrops): []
    sizes:
    - {models: [2, 1], points: 75}
    - {models: [5, 1], points: 150}
    options:
    - with:
      - {rules: {Grav-talon: {source: wargear, bearer: ['+1 ap: melee and weapon bladevanes', 'lethal hits: melee and weapon bladevanes']}}}
      per: 3
    - replace: [Splinter rifle]
      with:
      - [Blaster]
      - [Heat lance]
      per: 3
weapons:
  Bladevanes: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1, abilities: [lance]}
  Blaster: {range: 18, A: 1, BS: 3+, S: 8, AP: -4, D: D6+1, abilities: [assault]}
  Heat lance: {range: 18, A: 1, BS: 3+, S: 14, AP: -4, D: D6, abilities: [assault, melta 3]}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
  Splinter rifle: {range: 24, A: 2, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault]}
pack:
  faction_keywords: [Drukhari]
  wargear:
    Cluster caltrops: {}
    Grav-talon: {rules: {Grav-talon: {bearer: ['+1 ap: melee and weapon bladevanes', 'lethal hits: melee and weapon bladevanes']}}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Matchless Swiftness: bb6cfb0db0, Eviscerating Fly‑by: 50e636094f, Cluster caltrops: 81bcb5047f, Grav-talon: 6752fe6fb9, (models): fc35f8e3c7, (options): 0dc124a2c9}
