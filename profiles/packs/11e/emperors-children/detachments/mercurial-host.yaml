# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Violent Excess:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: ['sustained hits 1: melee']
  Capricious Reactions:
    source: stratagem
    cp: 1
    for: emperor's children
    turn: opponents
    unit: ['-1 to be hit: ranged']
  Combat Stimms:
    source: stratagem
    cp: 2
    for: emperor's children and infantry
    unit: ['-1 to be wounded: melee']
pack:
  name: Mercurial Host
  points: 2
  enhancements:
    Steeped in Suffering:
      points: 20
      for: emperor's children
      rules:
        Steeped in Suffering: ['+1 to hit: enemy below full', '+1 to wound: enemy below full and enemy below half']
    Intoxicating Musk:
      points: 20
      for: emperor's children
      rules:
        Intoxicating Musk: ['-1 to be wounded: melee and stronger']
    Tactical Perfection: {points: 15, for: emperor's children}
    Loathsome Dexterity: {points: 10, for: emperor's children}
  digests: {Quicksilver Grace: f4b971566f, Violent Excess: 65af1e1284, Honour the Prince: b8ac82a9bc, Capricious Reactions: 7708b3574a, Combat Stimms: 8958f28d8f, Dark Vigour: 424d268ac7, Cruel Raiders: 69c18cf0c7, Steeped in Suffering: 389a412dab, Intoxicating Musk: 1f00324019, Tactical Perfection: 5a72879c80, Loathsome Dexterity: 14243838ef}
