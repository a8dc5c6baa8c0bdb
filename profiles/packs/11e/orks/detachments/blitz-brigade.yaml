# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Unstoppable Momentum: ['reroll charge: own unit wagon']
pack:
  name: Blitz Brigade
  points: 1
  enhancements:
    Targetin' Gizmos:
      points: 25
      for: wagon
      upgrade: true
      up_to: 3
      rules:
        Targetin' Gizmos: ['ignores cover: ranged and if a big mek is aboard']
        Targetin' Gizmos (Riled up): ['sustained hits 1: ranged and if it is riled up with a big mek aboard']
    Boss Boomer: {points: 10, for: wagon, upgrade: true, up_to: 3}
