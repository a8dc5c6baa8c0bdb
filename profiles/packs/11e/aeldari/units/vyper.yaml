# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vyper:
    faction: Aeldari
    points: 75
    keywords: [aeldari, asuryani, fly, vehicle, vyper, vypers, ynnari]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 7+
    models:
    - name: Vypers
      weapons: [Shuriken cannon, Bright lance, Wraithbone hull]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Harassment Fire:
        enemy: [-1 to hit]
    sizes:
    - {models: [1], points: 75}
    - {models: [2], points: 140}
    options:
    - replace: [Bright lance]
      with:
      - [Starcannon]
      - [Scatter laser]
    - replace: [Shuriken cannon]
      with:
      - [Missile launcher]
weapons:
  Bright lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Missile launcher:
    modes:
      sunburst: {range: 48, A: D6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast]}
      starshot: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D6}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 2]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Starcannon: {range: 36, A: 2, BS: 2+, S: 8, AP: -3, D: 2}
  Wraithbone hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  digests: {Harassment Fire: fd58ffcf93, (models): b8c4d3cca7, (options): 58e67112cf}
