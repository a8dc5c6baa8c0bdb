# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  The Shadow of Chaos: []
pack:
  name: Chaos Daemons
  date: '2026-05-20'
  aliases: [Daemons]
  allies: [Chaos Knights, Chaos Space Marines]
  digests:
    The Shadow of Chaos: bc8b7dcc8e
    Daemonic Pact: 5ca011260b
