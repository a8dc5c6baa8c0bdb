# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Opening Salvo:
    source: stratagem
    cp: 1
    for: astra militarum
    unit: ['+1 to wound: ranged and if it disembarked']
  Supporting Ordnance:
    source: stratagem
    cp: 1
    for: squadron
    unit: ['reroll hits: ranged and non-indirect and monster/vehicle']
  Combined Fire:
    source: stratagem
    cp: 1
    for: squadron
    friendly: ['ignores cover: ranged and if the target is marked and was hit earlier', '+2 strength: ranged and own unit squadron and if the target is marked and was hit earlier']
  Mobile Firebase:
    source: stratagem
    cp: 1
    for: squadron
    unit: ['assault: ranged']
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
  digests: {Squadron Command: de0d4e6e59, Order: 432376fc6a, Order the Advance: cb4075ffa5, Supporting Ordnance: 85e59b270a, Combined Fire: 6e99198e08, Opening Salvo: a8d0ac313e, Mobile Firebase: 4f54084023, Burst of Speed: e2435f6b73, Exemplary Officer: cc6168f443, Master Manoeuvrist: bd647cb84a, Omnissian Unguents: 776137f0de, Grand Strategist: de206f0156}
