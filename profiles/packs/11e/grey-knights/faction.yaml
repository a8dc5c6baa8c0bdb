# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: 40kdc-data, Game Datacards
pack:
  name: Grey Knights
  date: '2026-07-23'
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Gate of Infinity: cdbb97c9f1
