# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Eye of the Hunt: ['+1 to hit: ranged and own unit hernkyn and within 12']
  No Shot Wasted:
    source: stratagem
    cp: 1
    for: hernkyn
    unit: ['lethal hits: ranged']
  Scornful Analysis:
    source: stratagem
    cp: 1
    for: hernkyn
    friendly: ['ignores cover: ranged and own unit leagues of votann and if the target is marked']
pack:
  name: Farseekers
  points: 1
  enhancements:
    Pan-spectral Lockons: {points: 10, for: pioneers, upgrade: true, up_to: 3}
    Shroudwërke Talismans: {points: 15, for: yaegirs, upgrade: true, up_to: 3}
