# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Waaagh!:
    for: orks
    unit: ['+1 strength: melee and if it is called', '+1 attacks: melee and if it is called', 'invulnerable 5+: if it is called', 'gains keyword waaagh: if it is called']
pack:
  name: Orks
  date: '2026-05-20'
  digests:
    Waaagh!: 7dd6fc982c
