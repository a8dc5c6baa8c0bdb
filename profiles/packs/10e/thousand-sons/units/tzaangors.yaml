# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tzaangors:
    faction: Thousand Sons
    points: 70
    keywords: [chaos, infantry, mutant, thousand sons, tzaangors, tzeentch]
    toughness: 4
    save: 6+
    wounds: 1
    leadership: 7+
    models:
    - name: Tzaangor
      count: 9
      abilities: [invulnerable 6+]
      weapons: [Tzaangor blades]
    - name: Twistbray
      abilities: [invulnerable 6+]
      weapons: [Tzaangor blades]
    sizes:
    - {models: [9, 1], points: 70}
    - {models: [19, 1], points: 160}
    options:
    - model: [Tzaangor]
      with:
      - {rules: {Brayhorn: {source: wargear, unit: [reroll charge]}}}
      up_to: 1
    - replace: [Tzaangor blades]
      with:
      - [Autopistol, Chainsword]
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
  Tzaangor blades: {range: melee, A: 2, WS: 4+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  wargear:
    Brayhorn: {rules: {Brayhorn: [reroll charge]}}
    Herd banner: {}
  digests: {Ambushing Hunters: c2ad806c8c, Brayhorn: 5eb188163e, Herd banner: 29de93f7ae, (models): 5c6f68b68c, (options): 9202c11937}
