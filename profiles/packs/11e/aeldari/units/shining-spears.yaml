# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Shining Spears:
    faction: Aeldari
    points: 100
    keywords: [aeldari, aspect warriors, asuryani, fly, mounted, shining spears, ynnari]
    toughness: 4
    save: 3+
    leadership: 6+
    models:
    - name: Shining Spear
      count: 2
      wounds: 2
      abilities: [invulnerable 5+]
      weapons: [Twin shuriken catapult, Laser lance]
    - name: Shining Spear Exarch
      wounds: 3
      abilities: [invulnerable 5+]
      weapons: [Laser lance, Twin shuriken catapult]
    sizes:
    - {models: [2, 1], points: 100}
    - {models: [5, 1], points: 200}
    options:
    - model: [Shining Spear Exarch]
      replace: [Twin shuriken catapult]
      with:
      - [Shuriken cannon]
    - model: [Shining Spear Exarch]
      with:
      - {rules: {Shimmershield: {source: wargear, bearer: [invulnerable 4+]}}}
    - model: [Shining Spear Exarch]
      replace: [Laser lance]
      with:
      - [Star lance]
      - [Paragon sabre]
weapons:
  Laser lance:
    modes:
      ranged: {range: 6, A: 1, BS: 3+, S: 6, AP: -2, D: 3, abilities: [assault]}
      melee: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+, lance]}
  Paragon sabre: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 2}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Star lance:
    modes:
      ranged: {range: 6, A: 1, BS: 3+, S: 9, AP: -3, D: 3, abilities: [assault]}
      melee: {range: melee, A: 4, WS: 3+, S: 5, AP: -3, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+, lance]}
  Twin shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Shimmershield: {rules: {Shimmershield: {bearer: [invulnerable 4+]}}}
  digests: {Extreme Mobility: aa78a89a52, Shimmershield: d7b3d403df, (models): f7b3b9e802, (options): f7c6dd55b7}
