# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Coordinated Crossfire:
    source: stratagem
    cp: 1
    for: sagitaur
    unit: ['reroll hits of 1: ranged and if the target is marked', 'reroll wounds of 1: ranged and if the target is marked']
  Built To Last:
    source: stratagem
    cp: 1
    for: sagitaur
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
pack:
  name: Armoured Trailblazers
  points: 1
  enhancements:
    Saturation Rounds:
      points: 15
      for: sagitaur
      upgrade: true
      up_to: 3
      rules:
        Saturation Rounds: ['ignores cover: ranged']
    Optimised Attack Lines: {points: 15, for: leagues of votann and sagitaur, upgrade: true, up_to: 3}
  digests: {Sagitaur Spearhead: 8b6cabd417, Coordinated Crossfire: 067d78aa5f, Outflanking Armour: 50e575a3ff, Built To Last: 16fb6f1458, Saturation Rounds: f81e711df8, Optimised Attack Lines: 216ac7e34c}
