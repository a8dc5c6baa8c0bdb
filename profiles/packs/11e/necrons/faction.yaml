# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: 40kdc-data, Game Datacards
pack:
  name: Necrons
  date: '2026-07-23'
  digests:
    Reanimation Protocols: 74f46b038c
