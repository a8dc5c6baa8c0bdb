# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hellions:
    faction: Drukhari
    points: 90
    keywords: [aeldari, drukhari, fly, hellions, mounted, wych cult]
    toughness: 4
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Hellion
      count: 4
      abilities: [invulnerable 6+]
      weapons: [Splinter pods, Hellglaive]
    - name: Helliarch
      abilities: [invulnerable 6+]
      weapons: [Splinter pods, Hellglaive]
    rules:
      Battlefield Butchery: ['+1 attacks: melee and if it is empowered', '+1 strength: melee and if it is empowered']
    sizes:
    - {models: [4, 1], points: 90}
    - {models: [9, 1], points: 180}
    options:
    - model: [Helliarch]
      with:
      - {rules: {Phantasm grenade launcher: {source: wargear, unit: [gains keyword smoke, gains keyword grenades]}}}
    - model: [Helliarch]
      replace: [Hellglaive]
      with:
      - [Splinter pistol, Power weapon]
      - [Splinter pistol, Stunclaw]
    - model: [Helliarch]
      replace: [Splinter pistol]
      with:
      - [Splinter pistol, Hellglaive]
weapons:
  Hellglaive: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 2, abilities: [lance, sustained hits 1]}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+, lance, sustained hits 1]}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
  Splinter pods: {range: 18, A: 2, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, twin-linked]}
  Stunclaw: {range: melee, A: 4, WS: 3+, S: 3, AP: -1, D: 1, abilities: [devastating wounds, lance, precision]}
pack:
  faction_keywords: [Drukhari]
  wargear:
    Phantasm grenade launcher: {rules: {Phantasm grenade launcher: [gains keyword smoke, gains keyword grenades]}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Battlefield Butchery: f9d26ed4c2, Skyboard Evasion: f5f5b51b50, Phantasm Grenade Launcher: 6adf33052a, (models): 464a9968ef, (options): fe1d66d483}
