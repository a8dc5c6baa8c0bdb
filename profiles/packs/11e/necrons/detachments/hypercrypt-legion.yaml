# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Quantum Deflection:
    source: stratagem
    cp: 1
    for: necrons and vehicle
    unit: [invulnerable 4+]
  Entropic Damping:
    source: stratagem
    cp: 1
    for: titanic
    turn: opponents
    enemy: ['hazardous: ranged and within 18']
pack:
  name: Hypercrypt Legion
  points: 2
  tags: [hypercrypt]
  enhancements:
    Arisen Tyrant:
      points: 25
      for: necrons
      rules:
        Arisen Tyrant: [reroll hits of 1, 'reroll hits: if it has just arrived']
    Dimensional Overseer: {points: 25, for: necrons}
    Hyperspatial Transfer Node: {points: 15, for: necrons}
    Osteoclave Fulcrum: {points: 20, for: necrons}
  digests: {Hyperphasing: 446bacfc46, Reanimation Crypts: fcb7e4d270, Cosmic Precision: 31111bcd98, Hyperphasic Recall: 32db4e0419, Dimensional Corridor: d015a844d1, Quantum Deflection: 6e0e6c8504, Entropic Damping: ba8b06c6b9, Dimensional Overseer: 16b15d899b, Arisen Tyrant: 1074b0a19a, Hyperspatial Transfer Node: 3603182c1e, Osteoclave Fulcrum: d5cc1a2521}
