# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  The Shadow of Chaos: ['D3 mortal wounds: if the target fails a battle-shock test in the shadow']
pack:
  name: Chaos Daemons
  date: '2026-11-23'
  aliases: [Daemons]
  allies: [Chaos Knights, Chaos Space Marines]
  digests:
    The Shadow of Chaos: 84802eaec1
    Daemonic Pact: 5ca011260b
