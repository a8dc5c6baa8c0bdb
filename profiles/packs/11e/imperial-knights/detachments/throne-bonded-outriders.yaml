# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Driven from their Lairs: ['ignores cover: ranged and own unit armiger and if it has a bondsman ability']
pack:
  name: Throne-bonded Outriders
  points: 1
  tags: [armigers]
  enhancements:
    Gyro-optimised Actuators: {points: 15, for: armiger, upgrade: true, up_to: 3}
    Ancestral Overbleed: {points: 10, for: armiger, upgrade: true, up_to: 3}
