# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Walking Fortress: ['+1 to hit: ranged and moved and non-advanced and own unit gravis']
  Armoured Impact:
    source: stratagem
    cp: 1
    for: gravis
    unit: ['1 mortal wound on 3+ per model: melee and charged']
  Annihilating Force:
    source: stratagem
    cp: 1
    for: gravis
    unit: [lethal hits]
pack:
  name: Gravis Linebreaker Force
  points: 1
  enhancements:
    Indefatigable Fortitude:
      points: 20
      for: gravis
      rules:
        Indefatigable Fortitude: ['-1 to be wounded: stronger']
    Relentless Advance: {points: 20, for: gravis}
