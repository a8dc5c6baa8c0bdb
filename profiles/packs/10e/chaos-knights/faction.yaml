# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Harbingers of Dread (Doom):
    at_once: 3
    unit: ['+1 to wound: if it is chosen and the target is battle-shocked']
  Harbingers of Dread (Darkness):
    at_once: 3
    unit: ['-1 to be hit: ranged and non-within 18 and if chosen']
  Harbingers of Dread (Delirium):
    at_once: 3
    unit: ['D3 mortal wounds: enemy below half and within 9 and if it is chosen and the target fails a battle-shock test']
pack:
  name: Chaos Knights
  date: '2026-05-20'
  allies: [Chaos Daemons, Chaos Space Marines]
  digests:
    Harbingers of Dread: a774ff4bc5
    Super-heavy Walker: 48b8f04bb5
    Dreadblades: ca983f3b00
