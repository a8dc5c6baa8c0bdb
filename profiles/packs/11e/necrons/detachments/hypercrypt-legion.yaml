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
    enemy: ['hazardous: ranged']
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
