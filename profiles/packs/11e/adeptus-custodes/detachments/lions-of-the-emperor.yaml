# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Fury of the Emperor:
    source: stratagem
    cp: 1
    for: adeptus custodes and terminator
    unit: ['+2 to charge: if it has just arrived']
  Vigil Unending:
    source: stratagem
    cp: 2
    for: adeptus custodes and terminator
    unit: [-1 damage taken]
pack:
  name: Lions of the Emperor
  points: 1
  enhancements:
    Leonine Ferocity: {points: 20, for: shield captain and terminator}
    Lightning Descent: {points: 20, for: shield captain and terminator}
