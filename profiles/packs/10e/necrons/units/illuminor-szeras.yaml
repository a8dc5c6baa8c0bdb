# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Illuminor Szeras:
    faction: Necrons
    points: 165
    keywords: [character, cryptek, epic hero, illuminor szeras, infantry, necrons]
    toughness: 8
    save: 2+
    wounds: 9
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Eldritch Lance, Impaling legs]
    rules:
      Feel No Pain 4+: [feel no pain 4+]
      Mechanical Augmentation:
        unit: ['+1 ap: own unit necrons and own unit battleline', '-1 ap taken: own unit necrons and own unit battleline']
        friendly: ['+1 ap: own unit necrons and own unit battleline', '-1 ap taken: own unit necrons and own unit battleline']
      Illuminor: ['lone operative: if another necron unit is within 3 inches']
weapons:
  Eldritch Lance:
    modes:
      ranged: {range: 36, A: 3, BS: 3+, S: 9, AP: -3, D: 3}
      melee: {range: melee, A: 4, WS: 3+, S: 9, AP: -3, D: 3}
  Impaling legs: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Necrons]
  digests: {Illuminor: 2aa003c8d2, Mechanical Augmentation: a1abdd141b, Atomic Energy Manipulator: 2081d0bcd6, (models): 8b545fb879, (options): 3b3372f935}
