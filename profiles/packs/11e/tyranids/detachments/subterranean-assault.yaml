# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Surprise Assault: ['reroll hits of 1: own tyranids']
  Enfilading Emergence:
    source: stratagem
    cp: 1
    for: tyranids
    unit: ['sustained hits 1: if it has just arrived', 'ignores cover: if it has just arrived']
  Swarming Assault:
    source: stratagem
    cp: 1
    for: tyranids and monster
    friendly: ['reroll charge: own unit tyranids and if it has just arrived']
  Adaptive Optimisation:
    source: stratagem
    cp: 1
    for: mawloc/trygon
    unit: [gains keyword synapse]
  Replenishing Swarms (Wounds):
    source: stratagem
    cp: 1
    for: tyranids
    unit: [regain D3+1 wounds]
  Replenishing Swarms (Models):
    source: stratagem
    cp: 1
    for: termagants/neurogaunts/spore mines/gargoyles/hormagaunts
    unit: [revive D3+1 models]
pack:
  name: Subterranean Assault
  points: 3
  enhancements:
    Trygon Prime:
      points: 20
      for: trygon
      rules:
        Trygon Prime:
          bearer: [gains keyword synapse, '+1 strength: melee', '+1 skill: melee']
    Synaptic Strategy: {points: 15, for: tyranids}
    Tremor Senses: {points: 20, for: tyranids}
    Vanguard Intellect: {points: 15, for: tyranids}
  digests: {Surprise Assault: 1a81e773bd, Enfilading Emergence: ed59b804f9, Tunnel Network: 1d465b4b84, Swarming Assault: c4df98cf1e, Retreat Below: 371ece1e65, Adaptive Optimisation: 6faafb7f1a, Replenishing Swarms: 05298c243d, Synaptic Strategy: b7e67389e2, Tremor Senses: 5a684a98dd, Vanguard Intellect: 850faf2b35, Trygon Prime: 3bdae9c6bd}
