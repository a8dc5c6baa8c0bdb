# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Celestian Sacresants:
    faction: Adepta Sororitas
    points: 75
    keywords: [adepta sororitas, celestian, celestian sacresants, grenades, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Celestian Sacresant
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Hallowed mace, Bolt pistol]
    - name: Sacresant Superior
      abilities: [invulnerable 4+]
      weapons: [Hallowed mace, Bolt pistol]
    rules:
      Sworn Protectors: ['-1 to be wounded: led and own unit adepta sororitas and own unit character']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
    options:
    - model: [Sacresant Superior]
      replace: [Hallowed mace]
      with:
      - [Spear of the faithful]
      - [Anointed halberd]
    - model: [Celestian Sacresant]
      replace: [Hallowed mace]
      with:
      - [Anointed halberd]
    - model: [Sacresant Superior]
      replace: [Bolt pistol]
      with:
      - [Ministorum hand flamer]
      - [Inferno pistol]
      - [Plasma pistol]
weapons:
  Anointed halberd: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1, abilities: [sustained hits 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Hallowed mace: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 2, abilities: [lethal hits]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Ministorum hand flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Spear of the faithful: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 3, later: 10}
  digests: {Sworn Protectors: b0151aea55, (models): 616aa03690, (options): b70eb2c942}
