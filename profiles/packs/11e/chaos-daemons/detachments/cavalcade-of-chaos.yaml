# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
pack:
  name: Cavalcade of Chaos
  points: 1
  enhancements:
    Apocalyptic Steeds: {points: 10, for: legiones daemonica and mounted, upgrade: true, up_to: 3}
    Soul-shattering Charge: {points: 10, for: legiones daemonica and mounted, upgrade: true, up_to: 3}
