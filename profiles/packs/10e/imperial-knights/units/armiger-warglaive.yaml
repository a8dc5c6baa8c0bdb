# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Armiger Warglaive:
    faction: Imperial Knights
    points: 140
    keywords: [armiger, armiger warglaive, imperial knights, imperium, vehicle, walker, warglaive]
    toughness: 9
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Thermal spear, Reaper chain-cleaver, Questoris heavy stubber]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Impetuous Glory:
        bearer: ['+1 attacks: weapon reaper chain-cleaver - strike and charged', '+2 attacks: weapon reaper chain-cleaver - sweep and charged']
      Damaged:
        bearer: [damaged 5]
    options:
    - replace: [Questoris heavy stubber]
      with:
      - [Meltagun]
weapons:
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Questoris heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
  Reaper chain-cleaver:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 8, AP: -2, D: 1}
      strike: {range: melee, A: 4, WS: 3+, S: 10, AP: -3, D: 3}
  Thermal spear: {range: 18, A: 2, BS: 3+, S: 12, AP: -4, D: D6, abilities: [melta 4]}
pack:
  faction_keywords: [Imperial Knights]
  without: [Super-heavy Walker]
  digests: {Impetuous Glory: bdef0e4634, Damaged: b9c8f9b2d8, (models): 36bddc50a0, (options): e8130b404d}
