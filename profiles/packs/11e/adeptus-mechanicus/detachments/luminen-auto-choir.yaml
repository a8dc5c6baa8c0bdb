# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Cyber-static Canticles:
    bearer: ['lethal hits: ranged and own unit corpuscarii', 'heal D3 wounds after attacking: melee and own unit fulgurite']
  Echoes of the Conduit Wars:
    source: stratagem
    cp: 1
    for: electro priests
    unit: ['reroll hits of 1: if the target is on an objective', 'reroll wounds of 1: if the target is on an objective']
pack:
  name: Luminen Auto-Choir
  points: 1
  tags: [data-psalm]
  enhancements:
    Electromiasmic Brazier:
      points: 10
      for: tech priest
      rules:
        Electromiasmic Brazier: [stealth]
    Voltagheist Reliquary: {points: 15, for: adeptus mechanicus and tech priest}
  digests: {Cyber-static Canticles: 464ed2c325, Chant of Electrotraction: 74dcc0d7b4, Echoes of the Conduit Wars: 4126b510da, Momentum Feedback: c577009ebc, Electromiasmic Brazier: 4326a4a7b9, Voltagheist Reliquary: 68d8062c02}
