# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Zephyrim Squad:
    faction: Adepta Sororitas
    points: 75
    keywords: [adepta sororitas, fly, grenades, imperium, infantry, jump pack, zephyrim squad]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Zephyrim
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Power weapon]
    - name: Zephyrim Superior
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Power weapon]
    rules:
      Embodied Prophecy: ['sustained hits 1: melee and charged', 'lethal hits: melee and charged']
      Embodied Prophecy (Sustained hits 1):
        free_choice: unit
        unit: ['sustained hits 1: melee and non-charged and if chosen']
      Embodied Prophecy (Lethal hits):
        free_choice: unit
        unit: ['lethal hits: melee and non-charged and if chosen']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
    options:
    - model: [Zephyrim Superior]
      with:
      - {rules: {Sacred Banner: {source: wargear, unit: [reroll charge]}}}
    - model: [Zephyrim Superior]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  wargear:
    Sacred Banner: {rules: {Sacred Banner: [reroll charge]}}
  surcharges: {from_copy: 3, later: 10}
  digests: {Embodied Prophecy: 7b58b2ef79, Sacred Banner: 5eb188163e, (models): 1371e788e7, (options): d536c3492d}
