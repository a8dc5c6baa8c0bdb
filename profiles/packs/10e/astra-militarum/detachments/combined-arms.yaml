# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Born Soldiers: ['lethal hits: ranged and own unit regiment and non-indirect and non-monster/vehicle', 'lethal hits: ranged and own unit squadron and non-indirect and monster/vehicle']
  Fields of Fire:
    source: stratagem
    cp: 1
    for: regiment/squadron
    unit: ['+1 ap: ranged and if the target is marked and a friend joins in']
  Stalwart Protector:
    source: stratagem
    cp: 1
    for: astra militarum and vehicle
    turn: opponents
    friendly: ['in cover: ranged and own infantry and if it is screened']
pack:
  name: Combined Arms
  enhancements:
    Death Mask of Ollanius: {points: 10, for: officer}
    Drill Commander:
      points: 20
      for: officer
      rules:
        Drill Commander:
          leading: ['successful hits critical on 5+: ranged and stationary']
    Grand Strategist: {points: 15, for: officer}
    Reactive Command: {points: 15, for: officer}
  digests: {Born Soldiers: bf18320c03, Coordinated Action: 13ac529889, Fields of Fire: da503aa82f, Stalwart Protector: 033fcbae75, Inspired Command: fd9d07ae5b, Reinforcements!: f88b8f0f9d, Flexible Command: 3f08a0b57a, Death Mask of Ollanius: 35a86be347, Drill Commander: e5e0e2800a, Grand Strategist: 11cc211018, Reactive Command: eabd7de9f3}
