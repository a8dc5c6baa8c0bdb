# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Transdimensional Deployment: ['+1 to hit: ranged and own unit tomb blades and if it has just arrived']
  Evasive Protocols:
    source: stratagem
    cp: 1
    for: necrons and mounted
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
pack:
  name: Skyshroud Spearhead
  points: 1
  enhancements:
    Deepening Madness:
      points: 20
      for: destroyer cult and mounted
      upgrade: true
      up_to: 3
      rules:
        Deepening Madness: ['assault: ranged']
    Recursive Reanimation:
      points: 5
      for: necrons and tomb blades
      upgrade: true
      up_to: 3
      rules:
        Recursive Reanimation: [heal 1 wound]
  digests: {Transdimensional Deployment: f1be2755f7, Omnilocked Strafing: 848a276a0d, Evasive Protocols: f40841a739, Swift as Death: a18e7f8fc7, Deepening Madness: 2c47ce9751, Recursive Reanimation: 5ffe7ca187}
