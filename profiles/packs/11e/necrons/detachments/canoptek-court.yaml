# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Power Matrix: ['reroll hits of 1: own unit cryptek/own unit canoptek', 'reroll hits: own unit cryptek/own unit canoptek and if it is in the power matrix']
  Curse of the Cryptek:
    source: stratagem
    cp: 1
    for: cryptek
    friendly: ['+1 to hit: own canoptek and if the target is marked and destroyed a friendly model', '+1 to wound: own canoptek and if the target is marked and destroyed a friendly model']
  Cynosure of Eradication:
    source: stratagem
    cp: 2
    for: cryptek/canoptek
    unit: ['devastating wounds: own cryptek/own canoptek and if it is in the power matrix']
  Solar Pulse:
    source: stratagem
    cp: 1
    for: cryptek
    friendly: ['ignores cover: ranged and own necrons and if the target is on an objective']
  Countertemporal Shift:
    source: stratagem
    cp: 1
    for: canoptek
    turn: opponents
    unit: [lone operative 18]
  Suboptimal Facade:
    source: stratagem
    cp: 1
    for: canoptek
    turn: opponents
    unit: [heal D3 wounds]
pack:
  name: Canoptek Court
  points: 2
  enhancements:
    Hyperphasic Fulcrum:
      points: 15
      for: cryptek
      rules:
        Hyperphasic Fulcrum:
          leading: ['reroll wounds of 1: if it is in the power matrix']
    Metalodermal Tesla Weave:
      points: 10
      for: cryptek
      rules:
        Metalodermal Tesla Weave: ['D3 mortal wounds on 2-5 or 3 on 6: if used']
    Dimensional Sanctum: {points: 20, for: cryptek}
    Autodivinator: {points: 15, for: cryptek}
  digests: {Power Matrix: 9bdc62a978, Curse of the Cryptek: 96293f8af1, Cynosure of Eradication: dd0faf8367, Solar Pulse: a0998eb312, Reactive Subroutines: c4eb7360fb, Countertemporal Shift: 6960bc08b1, Suboptimal Facade: 16413f72de, Dimensional Sanctum: 17d395fe36, Hyperphasic Fulcrum: 5bdddc2d52, Autodivinator: ec0fb7eb3e, Metalodermal Tesla Weave: 7194f308a1}
