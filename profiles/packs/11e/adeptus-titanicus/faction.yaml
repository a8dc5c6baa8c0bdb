# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Game Datacards
pack:
  name: Adeptus Titanicus
  date: '2026-07-23'
