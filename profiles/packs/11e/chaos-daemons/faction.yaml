# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  The Shadow of Chaos (Daemonic Terror):
    at_once: 2
    unit: ['D3 mortal wounds: if the target fails a battle-shock test in the shadow']
  The Shadow of Chaos (Daemonic Manifestation):
    at_once: 2
    unit: ['heal D3 wounds: non-own unit battleline and if it passes a battle-shock test in the shadow', 'revive D3 models: own unit battleline and if it passes a battle-shock test in the shadow']
pack:
  name: Chaos Daemons
  date: '2026-11-23'
  aliases: [Daemons]
  allies: [Chaos Knights, Chaos Space Marines]
  digests:
    The Shadow of Chaos: 84802eaec1
    Daemonic Pact: 5ca011260b
