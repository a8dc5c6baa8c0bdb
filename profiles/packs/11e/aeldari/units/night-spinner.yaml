# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Night Spinner:
    faction: Aeldari
    points: 165
    keywords: [aeldari, asuryani, fly, frame, night spinner, vehicle, ynnari]
    toughness: 9
    save: 3+
    wounds: 12
    leadership: 7+
    weapons: [Doomweaver, Twin shuriken catapult, Wraithbone hull]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Monofilament Web:
        enemy: [-2 to charge]
      Damaged:
        bearer: [damaged 4]
    options:
    - replace: [Twin shuriken catapult]
      with:
      - [Shuriken cannon]
weapons:
  Doomweaver: {range: 48, A: D6+3, BS: 3+, S: 7, AP: -1, D: 2, abilities: [blast, indirect fire, twin-linked]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Twin shuriken catapult: {range: 18, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, twin-linked]}
  Wraithbone hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
pack:
  faction_keywords: [Asuryani]
  surcharges: {from_copy: 3, later: 30}
  digests: {Monofilament Web: 747a5fbb72, Damaged: e89ea3e0d8, (models): f0ccd9b723, (options): fe04303ac6}
