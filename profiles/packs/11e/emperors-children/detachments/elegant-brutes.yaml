# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Eager to Kill: ['+1 to charge: own unit emperor''s children and own unit terminator and if it has just arrived']
  Delight in Agony:
    source: stratagem
    cp: 1
    for: emperor's children and terminator
    unit: ['-1 to be wounded: stronger']
  Psychedelic Soulflame:
    source: stratagem
    cp: 1
    for: emperor's children and terminator
    unit: [+2 strength]
pack:
  name: Elegant Brutes
  points: 1
  enhancements:
    Frenzied Ferocity:
      points: 15
      for: emperor's children and terminator squad
      upgrade: true
      up_to: 3
      rules:
        Frenzied Ferocity: [sustained hits 1]
    Cacophonic Accompaniment:
      points: 20
      for: lord kakophonist
      rules:
        Cacophonic Accompaniment: ['ignores cover: ranged']
  digests: {Eager to Kill: 38104b89a2, Delight in Agony: a1117fe59f, Warp Plunge: d4e9205a8d, Psychedelic Soulflame: b08f6a86b6, Frenzied Ferocity: b6d48a8d67, Cacophonic Accompaniment: 8a50db35aa}
