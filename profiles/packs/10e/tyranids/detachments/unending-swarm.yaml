# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Teeming Masses:
    source: stratagem
    cp: 1
    for: endless multitude
    unit: [-1 to be hit]
  Swarming Masses:
    source: stratagem
    cp: 1
    for: endless multitude
    unit: [sustained hits 1, 'critical hits 5+: own models 15+']
  Preservation Imperative:
    source: stratagem
    cp: 1
    for: endless multitude
    turn: opponents
    unit: [ignores blast]
pack:
  name: Unending Swarm
  enhancements:
    Relentless Hunger: {points: 20, for: tyranids}
    Naturalised Camouflage:
      points: 30
      for: tyranids
      rules:
        Naturalised Camouflage:
          friendly: ['in cover: ranged and own unit endless multitude and if it is round one']
    Piercing Talons:
      points: 25
      for: tyranids
      rules:
        Piercing Talons: ['+1 ap: critical wound']
    Adrenalised Onslaught: {points: 15, for: tyranids}
  digests: {Insurmountable Odds: 7d846c6ddd, Teeming Masses: 1c0268869c, Swarming Masses: 86fea643a8, Bounding Advance: 12ca898238, Synaptic Goading: ece8960eab, Preservation Imperative: 8aa37316bd, Unending Waves: 485496666b, Relentless Hunger: dbadfcd257, Naturalised Camouflage: b2a5da24f8, Piercing Talons: c0a2164e70, Adrenalised Onslaught: f789647c86}
