# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Optimal Application: ['reroll hits of 1: ranged and own unit brôkhyr/own unit ironkin steeljacks/own unit arkanyst evaluator and if used']
  Wall of Steel:
    source: stratagem
    cp: 1
    for: ironkin steeljacks
    unit: ['1 mortal wound on 4+ per model up to 6: melee and charged and non-monster/vehicle']
  Unwavering Accuracy:
    source: stratagem
    cp: 2
    for: brôkhyr thunderkyn
    unit: ['ignore hit modifiers: ranged', 'ignore wound modifiers: ranged', 'ignore ap modifiers: ranged']
  Preventative Purge:
    source: stratagem
    cp: 1
    for: thunderkyn/ironkin steeljacks
    turn: opponents
    unit: ['-1 to hit: ranged']
pack:
  name: Hearthfyre Arsenal
  enhancements:
    Fârstryder Node: {points: 20, for: iron master/memnyr strategist}
    Calculated Tenacity: {points: 15, for: iron master/memnyr strategist}
    Mantle of Elders: {points: 10, for: memnyr strategist}
    Graviton Vault:
      points: 5
      for: iron master
      rules:
        Graviton Vault:
          enemy: ['-1 to hit: own unit monster/own unit vehicle']
  digests: {Optimal Application: c4419b7f49, Wall of Steel: 1011ac49a7, Unwavering Accuracy: 9695b9c575, First Concern: 567a2fa160, Preventative Purge: 8523ff4326, Cogitated Need: 898e5f13eb, Delayed-Fire Rounds: aeda39f903, Fârstryder Node: dae9de95c7, Calculated Tenacity: f98c282822, Mantle of Elders: 6e88a2ad76, Graviton Vault: c725ea9b39}
