# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Reanimation Protocols:
    for: necrons
    unit: [heal D3 wounds]
pack:
  name: Necrons
  date: '2026-11-23'
  digests:
    Reanimation Protocols: 74f46b038c
