# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Synaptic Imperatives (Synaptic Augmentation): ['invulnerable 5+: own unit tyranids and if it is chosen and in synapse range']
  Synaptic Imperatives (Surging Vitality): ['+1 to charge: own unit tyranids and if it is chosen and in synapse range']
  Synaptic Imperatives (Goaded to Slaughter): ['+1 to hit: melee and own unit tyranids and if it is chosen and in synapse range']
  Irresistible Will:
    source: stratagem
    cp: 1
    for: synapse
    friendly: ['reroll hits of 1: own tyranids and if the target is marked and the synapse unit is within 6 inches', 'reroll wounds of 1: own tyranids and if the target is marked and the synapse unit is within 6 inches']
  Reinforced Hive Node:
    source: stratagem
    cp: 1
    for: synapse
    unit: [-1 ap taken]
  The Smothering Shadow:
    source: stratagem
    cp: 1
    for: synapse
    unit: ['6x 1 mortal wound on 3+: within 12 and if the target fails a battle-shock test']
pack:
  name: Synaptic Nexus
  enhancements:
    Power of the Hive Mind:
      points: 10
      for: tyranids and psyker
      rules:
        Power of the Hive Mind:
          bearer: ['+1 strength: psychic', '+1 ap: psychic']
    Psychostatic Disruption: {points: 30, for: tyranids and synapse}
    Synaptic Control:
      points: 20
      for: tyranids and synapse
      rules:
        Synaptic Control:
          bearer: ['-1 damage taken: allocated']
    The Dirgeheart of Kharis: {points: 15, for: tyranids and synapse}
  digests: {Synaptic Imperatives: 74efec483b, Synaptic Channelling: 51d07764b0, Irresistible Will: 615491a08f, Reinforced Hive Node: 40ce109ce6, The Smothering Shadow: f1e4b1b45e, Imperative Dominance: 937307797e, Override Instincts: b1280e3f34, Power of the Hive Mind: 4950faa565, Psychostatic Disruption: 255f7d36bf, Synaptic Control: 193398036a, The Dirgeheart of Kharis: cbde0ec33a}
