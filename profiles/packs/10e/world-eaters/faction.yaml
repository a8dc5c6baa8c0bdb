# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Blessings of Khorne: []
pack:
  name: World Eaters
  date: '2026-05-20'
  allies: [Chaos Daemons, Chaos Knights]
  digests:
    Blessings of Khorne: 59b3f0585b
