# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: 40kdc-data, Game Datacards and Wahapedia
pack:
  name: Aeldari
  date: '2026-07-23'
  aliases: [Eldar, Craftworlds]
  digests:
    Battle Focus: a1a785aed3
