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
  digests: {Driven from their Lairs: 0e5c7cec5c, Neural Lash: c0df6f11fc, Helm Conditioning: f835d890ed, Honoured to Serve: 3699a6a961, Ancestral Overbleed: cbdc3d2c23, Gyro-optimised Actuators: '3396438762'}
