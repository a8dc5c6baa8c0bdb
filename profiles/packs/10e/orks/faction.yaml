# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Waaagh!: []
pack:
  name: Orks
  date: '2026-05-20'
  digests:
    Waaagh!: 7dd6fc982c
