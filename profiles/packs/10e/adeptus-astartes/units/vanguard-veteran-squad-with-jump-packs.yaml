# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Vanguard Veteran Squad with Jump Packs:
    faction: Adeptus Astartes
    points: 100
    keywords: [adeptus astartes, fly, grenades, imperium, infantry, jump pack, vanguard veteran squad, vanguard veteran squad with jump packs]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Vanguard Veteran with Jump Pack
      count: 4
      weapons: [Bolt pistol, Vanguard Veteran weapon]
    - name: Vanguard Veteran Sergeant with Jump Pack
      weapons: [Bolt pistol, Vanguard Veteran weapon]
    rules:
      Vanguard Assault: ['lethal hits: melee and charged']
    sizes:
    - {models: [4, 1], points: 100}
    - {models: [9, 1], points: 200}
    options:
    - replace: [Bolt pistol]
      with:
      - {rules: {Storm Shield: {source: wargear, bearer: [invulnerable 4+]}}}
      - [Grav-pistol]
      - [Hand flamer]
      - [Inferno pistol]
      - [Plasma pistol]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Grav-pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: -1, D: 2, abilities: [anti-vehicle 2+, pistol]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Vanguard Veteran weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [invulnerable 4+]}}}
  digests: {Vanguard Assault: 48b3b7f936, Storm Shield: d7b3d403df, (models): 658d7e0e8d, (options): fb3cdce239}
