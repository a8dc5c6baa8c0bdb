# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Sisters Novitiate Squad:
    faction: Adepta Sororitas
    points: 100
    keywords: [adepta sororitas, grenades, imperium, infantry, sisters novitiate squad]
    toughness: 3
    wounds: 1
    models:
    - name: Sister Novitiate
      count: 9
      save: 4+
      leadership: 8+
      abilities: [invulnerable 6+]
      weapons: [Close combat weapon, Autopistol, Autogun]
    - name: Novitiate Superior
      save: 3+
      leadership: 7+
      abilities: [invulnerable 6+]
      weapons: [Bolt pistol, Close combat weapon, Boltgun]
    rules:
      Impetuous Fervour: [reroll hits of 1, 'reroll hits: if the target is on an objective']
    options:
    - model: [Novitiate Superior]
      replace: [Bolt pistol, Boltgun]
      with:
      - [Power weapon, Plasma pistol]
    - model: [Novitiate Superior]
      replace: [Boltgun]
      with:
      - [Power weapon]
    - model: [Sister Novitiate]
      replace: [Autogun, Close combat weapon]
      with:
      - [Novitiate melee weapons]
    - model: [Sister Novitiate]
      replace: [Autogun]
      with:
      - [Ministorum flamer]
      - {rules: {Sacred Banner: {source: wargear, unit: [reroll charge]}}}
      up_to: 4
      limits:
      - {of: [Ministorum flamer], up_to: 2}
      - {of: [Sacred Banner], up_to: 1}
weapons:
  Autogun: {range: 24, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1]}
  Autopistol: {range: 12, A: 1, BS: 3+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Ministorum flamer: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Novitiate melee weapons: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  wargear:
    Sacred Banner: {rules: {Sacred Banner: [reroll charge]}}
    Simulacrum Imperialis: {}
  digests: {Impetuous Fervour: 078fcd3c88, Sacred Banner: 5eb188163e, Simulacrum Imperialis: d0a7d8fc68, (models): f6a9fb8aa7, (options): 765c026c6d}
