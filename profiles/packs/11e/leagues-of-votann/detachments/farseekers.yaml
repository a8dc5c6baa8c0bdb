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
  digests: {Eye of the Hunt: 289b08256c, No Shot Wasted: c0d568c59f, Economy of Motion: 3f7d97f368, Scornful Analysis: f18becaad8, Pan-spectral Lockons: f89e5a49ae, Shroudwërke Talismans: c842a0b0ff}
