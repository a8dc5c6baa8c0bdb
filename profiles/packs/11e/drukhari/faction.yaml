# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
pack:
  name: Drukhari
  date: '2026-11-23'
  aliases: [Dark Eldar]
  allies: [Aeldari]
  digests:
    Power From Pain: 4205625fa3
    Corsairs and Travelling Players: 0b4f64d10b
