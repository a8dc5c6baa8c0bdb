# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  War Walkers:
    faction: Aeldari
    points: 80
    keywords: [aeldari, asuryani, vehicle, walker, war walkers, ynnari]
    toughness: 7
    save: 3+
    wounds: 6
    leadership: 7+
    models:
    - name: War Walker
      abilities: [invulnerable 5+]
      weapons: [2x Shuriken cannon, War Walker feet]
    rules:
      Crystalline Targeting:
        friendly: ['+1 ap: ranged and own unit aeldari and if the target is marked']
    sizes:
    - {models: [1], points: 80}
    - {models: [2], points: 160}
    options:
    - replace: [Shuriken cannon]
      with:
      - [Scatter laser]
      - [Missile launcher]
      - [Bright lance]
      - [Starcannon]
    - replace: [Shuriken cannon]
      with:
      - [Scatter laser]
      - [Missile launcher]
      - [Bright lance]
      - [Starcannon]
weapons:
  Bright lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Missile launcher:
    modes:
      sunburst: {range: 48, A: D6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast]}
      starshot: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D6}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Starcannon: {range: 36, A: 2, BS: 3+, S: 8, AP: -3, D: 2}
  War Walker feet: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  digests: {Crystalline Targeting: 90a8e53f97, (models): 0a32a516b2, (options): ad904ae913}
