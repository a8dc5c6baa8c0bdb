# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Grot Shields:
    source: stratagem
    cp: 1
    turn: opponents
pack:
  name: Runt Swarm
  points: 1
  enhancements:
    Extra Sneaky: {points: 10, for: gretchin, upgrade: true, up_to: 3}
    Minefield Detail: {points: 10, for: gretchin, upgrade: true, up_to: 3}
