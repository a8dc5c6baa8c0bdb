# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Contracted Harvest: ['sustained hits 1: ranged and non-monster/vehicle and own unit blades for hire/own unit kabal']
  Prioritised Victim:
    source: stratagem
    cp: 1
    for: blades for hire/kabal
    unit: ['reroll hits of 1: character', 'reroll wounds of 1: character']
  Killers from the Dark Spires:
    source: stratagem
    cp: 1
    for: kabalite warriors
    unit: ['ignores cover: ranged']
pack:
  name: Kabalite Agonysts
  points: 1
  enhancements:
    Contempt for Rivals:
      points: 20
      for: archon
      rules:
        Contempt for Rivals: [precision]
    Towering Arrogance: {points: 15, for: archon and drukhari}
  digests: {Contracted Harvest: 62e6c534f8, Shadows’ Reach: 0ae24a79c2, Prioritised Victim: 66dc8cf80c, Killers from the Dark Spires: b83d0e3f2c, Towering Arrogance: 0f2df3c4e2, Contempt for Rivals: db8056efda}
