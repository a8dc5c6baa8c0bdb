# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
pack:
  name: Grey Knights
  date: '2026-11-23'
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Gate of Infinity: cdbb97c9f1
