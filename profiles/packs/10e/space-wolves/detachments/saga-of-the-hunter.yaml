# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Pack’s Quarry:
    for: space wolves
    unit: ['+1 to hit: melee and if it outnumbers the target or a friend fights it too']
  Pack’s Quarry (Saga completed):
    for: space wolves
    unit: ['+1 to wound: melee and if the saga is completed']
  Overwhelming Onslaught:
    source: stratagem
    cp: 1
    for: adeptus astartes
    enemy: ['-1 to hit: melee']
  Marked for Destruction:
    source: stratagem
    cp: 1
    for: adeptus astartes and non-beast
    unit: ['reroll wounds of 1: ranged and if the target is marked']
pack:
  name: Saga of the Hunter
  enhancements:
    Swift Hunter: {points: 20, for: space wolves}
    Fenrisian Grit:
      points: 15
      for: adeptus astartes
      rules:
        Fenrisian Grit:
          bearer: [feel no pain 4+]
    Wolf Master:
      points: 5
      for: space wolves
      rules:
        Wolf Master:
          friendly: ['lethal hits: weapon teeth & claws/weapon tyrnak & fenrir and own unit space wolves']
    Feral Rage:
      points: 10
      for: adeptus astartes
      rules:
        Feral Rage:
          bearer: ['+1 attacks: melee', '+1 attacks: melee and charged']
  digests: {Pack’s Quarry: dd479c6dc6, Overwhelming Onslaught: ebe1bd1644, Marked for Destruction: 4eee9d8099, Envelop and Ensnare: 65c479178e, Territorial Advantage: 0d03c56d5c, Chosen Prey: 200f3b8f1c, Bounding Advance: 447cf2e8fc, Swift Hunter: bd5ad20798, Fenrisian Grit: 411ac472a8, Wolf Master: 762d1e3ff7, Feral Rage: e5804cba07}
