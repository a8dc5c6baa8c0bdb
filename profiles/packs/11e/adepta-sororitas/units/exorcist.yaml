# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Exorcist:
    faction: Adepta Sororitas
    points: 175
    keywords: [adepta sororitas, exorcist, frame, imperium, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Exorcist missile launcher, Armoured tracks, Heavy bolter]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Hunter-killer missile]
    - replace: [Exorcist missile launcher]
      with:
      - [Exorcist conflagration rockets]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Exorcist conflagration rockets: {range: 36, A: 3D6, BS: 3+, S: 6, AP: -1, D: 1, abilities: [blast, ignores cover, indirect fire]}
  Exorcist missile launcher: {range: 36, A: D6+2, BS: 3+, S: 10, AP: -3, D: D6, abilities: [indirect fire]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
pack:
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 3, later: 40}
  digests: {Devastating Refrain: cd50c01c2d, Damaged: e89ea3e0d8, (models): 70708c9958, (options): c6dd69e81a}
