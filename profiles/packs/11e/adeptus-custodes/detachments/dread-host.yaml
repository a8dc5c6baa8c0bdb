# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Instruments of the Emperor's Wrath: ['reroll charge: own unit adeptus custodes']
  Golden Light of the Moiraides:
    source: stratagem
    cp: 2
    for: adeptus custodes
    unit: [-1 to be hit]
pack:
  name: Dread Host
  points: 1
  tags: [shield host]
  enhancements:
    Auric Exemplar:
      points: 15
      for: adeptus custodes
      rules:
        Auric Exemplar:
          bearer: ['cleave 1: melee']
    Flawless Bladework:
      points: 15
      for: adeptus custodes
      rules:
        Flawless Bladework:
          bearer: ['sustained hits 1: melee']
