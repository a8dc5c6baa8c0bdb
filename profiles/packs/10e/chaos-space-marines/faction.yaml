# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Dark Pacts (Lethal hits): ['lethal hits: if it made a dark pact', 'suffers D3 mortal wounds on a failed test: if it made a dark pact']
  Dark Pacts (Sustained hits 1): ['sustained hits 1: if it made a dark pact', 'suffers D3 mortal wounds on a failed test: if it made a dark pact']
pack:
  name: Chaos Space Marines
  date: '2026-05-20'
  aliases: [CSM]
  allies: [Chaos Daemons, Chaos Knights]
  digests:
    Dark Pacts: ba5d93deec
    Cults of the Dark Gods: 6e6e0f0e00
