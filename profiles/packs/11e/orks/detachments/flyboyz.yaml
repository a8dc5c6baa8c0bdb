# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Skyborne Loons: ['+1 to hit: ranged and own unit orks and own unit aircraft/own unit deffkoptas and own unit riled up', '+1 to hit: ranged and own unit orks and own unit aircraft/own unit deffkoptas and non-own unit riled up and if it is riled up']
  Flyin' Headbutt:
    source: stratagem
    cp: 1
    for: orks and aircraft
    unit: ['8x 1 mortal wound on 4+: if it is destroyed']
  Long, Uncontrolled Bursts:
    source: stratagem
    cp: 1
    for: orks and aircraft/deffkoptas
    unit: ['reroll hits: ranged and fly']
pack:
  name: Flyboyz
  points: 1
  enhancements:
    Flyboss: {points: 20, for: orks and aircraft, upgrade: true, up_to: 3}
    Impulsive Recon: {points: 15, for: orks and aircraft, upgrade: true, up_to: 3}
