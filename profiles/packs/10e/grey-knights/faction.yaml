# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
pack:
  name: Grey Knights
  date: '2026-05-20'
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Gate of Infinity: b2eb408a3a
