# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Opening Salvo:
    source: stratagem
    cp: 1
    for: astra militarum
    unit: ['+1 to wound: ranged']
  Supporting Ordnance:
    source: stratagem
    cp: 1
    for: squadron
    unit: ['reroll hits: ranged and non-indirect and monster/vehicle']
  Combined Fire:
    source: stratagem
    cp: 1
    for: squadron
    friendly: ['ignores cover: ranged and if the target is marked', '+2 strength: ranged and own unit squadron and if the target is marked']
pack:
  name: Armoured Infantry
  points: 2
  enhancements:
    Omnissian Unguents:
      points: 35
      for: astra militarum and tech priest enginseer
      rules:
        Omnissian Unguents:
          friendly: ['feel no pain 5+: own unit squadron']
    Exemplary Officer: {points: 20, for: infantry and officer}
    Master Manoeuvrist: {points: 15, for: infantry and officer}
    Grand Strategist: {points: 25, for: officer}
