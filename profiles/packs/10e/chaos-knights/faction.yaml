# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Harbingers of Dread: []
pack:
  name: Chaos Knights
  date: '2026-05-20'
  allies: [Chaos Daemons, Chaos Space Marines]
  digests:
    Harbingers of Dread: a774ff4bc5
    Super-heavy Walker: 48b8f04bb5
    Dreadblades: ca983f3b00
