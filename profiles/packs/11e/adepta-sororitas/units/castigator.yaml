# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Castigator:
    faction: Adepta Sororitas
    points: 165
    keywords: [adepta sororitas, castigator, frame, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Castigator autocannons, Armoured tracks, 3x Heavy bolter]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Rites of Castigation:
        friendly: ['+1 ap: ranged and own unit adepta sororitas and if the target is marked']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Storm bolter]
    - replace: [Castigator autocannons]
      with:
      - [Castigator battle cannon]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Castigator autocannons: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [rapid fire 4, twin-linked]}
  Castigator battle cannon: {range: 48, A: D6+3, BS: 3+, S: 10, AP: -1, D: 3, abilities: [blast, ignores cover]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 3, later: 20}
  digests: {Rites of Castigation: 919edac7de, Damaged: e89ea3e0d8, (models): e8356026be, (options): 0cb1bec515}
