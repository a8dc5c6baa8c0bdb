# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wave Serpent:
    faction: Aeldari
    points: 115
    keywords: [aeldari, asuryani, dedicated transport, fly, frame, transport, vehicle, wave serpent, ynnari]
    toughness: 9
    save: 3+
    wounds: 13
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Wraithbone hull, Twin shuriken catapult, Twin shuriken cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Wave Serpent Shield:
        bearer: ['-1 to be wounded: ranged and stronger']
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Twin shuriken catapult]
      with:
      - [Shuriken cannon]
    - replace: [Twin shuriken cannon]
      with:
      - [Twin scatter laser]
      - [Twin starcannon]
      - [Twin bright lance]
      - [Twin missile launcher]
weapons:
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Twin bright lance: {range: 36, A: 1, BS: 3+, S: 12, AP: -3, D: D6+2, abilities: [twin-linked]}
  Twin missile launcher:
    modes:
      sunburst: {range: 48, A: D6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast, twin-linked]}
      starshot: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D6, abilities: [twin-linked]}
  Twin scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1, twin-linked]}
  Twin shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits, twin-linked]}
  Twin shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, twin-linked]}
  Twin starcannon: {range: 36, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [twin-linked]}
  Wraithbone hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  surcharges: {from_copy: 4, later: 10}
  digests: {Wave Serpent Shield: e316c88621, Damaged: e89ea3e0d8, (models): 1ab1ff433b, (options): f1c90c16d7}
