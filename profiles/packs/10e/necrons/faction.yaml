# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Reanimation Protocols:
    for: necrons
    unit: [heal D3 wounds]
pack:
  name: Necrons
  date: '2026-05-20'
  digests:
    Reanimation Protocols: 64454a4ef3
