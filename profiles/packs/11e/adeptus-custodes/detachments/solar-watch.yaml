# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Gravimetric Grenade:
    source: stratagem
    cp: 1
    for: adeptus custodes
    turn: opponents
    enemy: [-1 to charge]
pack:
  name: Solar Watch
  points: 1
  tags: [shield host]
  enhancements:
    Auric Eagle:
      points: 15
      for: adeptus custodes and infantry/mounted and non-terminator
      upgrade: true
      up_to: 3
      rules:
        Auric Eagle: [+1 to charge]
    Sally Forth: {points: 30, for: adeptus custodes and shield captain}
