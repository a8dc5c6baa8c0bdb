# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: 40kdc-data, Game Datacards and Wahapedia
rules:
  Waaagh!:
    for: orks
    unit: ['invulnerable 5+: if it is riled up', 'assault: ranged and if it is riled up']
pack:
  name: Orks
  date: '2026-11-10'
