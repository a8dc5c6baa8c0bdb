# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fire Prism:
    faction: Aeldari
    points: 150
    keywords: [aeldari, asuryani, fire prism, fly, frame, vehicle, ynnari]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    weapons: [Prism cannon, Twin shuriken catapult, Wraithbone hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Crystal Matrix:
        bearer: ['reroll one hit: ranged', 'reroll one wound: ranged']
      Damaged:
        bearer: [damaged 4]
      Linked Fire:
        bearer: ['attacks 1: weapon prism cannon - focused lances and if it fires by way of another prism']
    options:
    - replace: [Twin shuriken catapult]
      with:
      - [Shuriken cannon]
weapons:
  Prism cannon:
    modes:
      dispersed pulse: {range: 60, A: 2D6, BS: 3+, S: 6, AP: -2, D: 2, abilities: [blast]}
      focused lances: {range: 60, A: 2, BS: 3+, S: 18, AP: -4, D: 6}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Twin shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, twin-linked]}
  Wraithbone hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  digests: {Crystal Matrix: 35be0fa534, Linked Fire: 799f5f9ded, Damaged: e89ea3e0d8, (models): f42aa46d20, (options): be8aff7eb2}
