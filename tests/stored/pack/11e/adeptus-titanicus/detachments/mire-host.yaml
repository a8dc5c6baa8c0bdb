# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Drill: [+1 to wound]
  Volley:
    source: stratagem
    cp: 1
    unit: ['reroll hits: ranged']
pack:
  name: Mire Host
  points: 2
  enhancements:
    Stilts:
      points: 15
      for: fen reeve
      rules:
        Stilts:
          bearer: ['+1 attacks: melee']
  digests: {Drill: 3e8efd0280, Volley: ee0776493f, Stilts: 71169c32ce}
