# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Falcon:
    faction: Aeldari
    points: 130
    keywords: [aeldari, asuryani, falcon, fly, frame, transport, vehicle, ynnari]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    weapons: [Scatter laser, Pulse laser, Twin shuriken catapult, Wraithbone hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Fire Support:
        friendly: ['reroll wounds: if the target is marked and it disembarked']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Twin shuriken catapult]
      with:
      - [Shuriken cannon]
    - replace: [Scatter laser]
      with:
      - [Shuriken cannon]
      - [Missile launcher]
      - [Bright lance]
      - [Starcannon]
    - replace: [Scatter laser, Twin shuriken catapult]
      with:
      - [2x Shuriken cannon]
      - [Shuriken cannon, Bright lance]
      - [Starcannon, Shuriken cannon]
      - [Shuriken cannon, Missile launcher]
weapons:
  Bright lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2}
  Missile launcher:
    modes:
      sunburst: {range: 48, A: D6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast]}
      starshot: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D6}
  Pulse laser: {range: 48, A: 3, BS: 3+, S: 9, AP: -2, D: D6}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Starcannon: {range: 36, A: 2, BS: 3+, S: 8, AP: -3, D: 2}
  Twin shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, twin-linked]}
  Wraithbone hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  digests: {Fire Support: e432b29d3f, Damaged: e89ea3e0d8, (models): 208d7d73a8, (options): f31cad386d}
