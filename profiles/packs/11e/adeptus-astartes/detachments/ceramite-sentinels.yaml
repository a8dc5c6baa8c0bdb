# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Adaptive Defence: ['reroll wounds of 1: own unit adeptus astartes and if it is in terrain']
  Priority Strike:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry/mounted
    unit: ['+1 to wound: monster/vehicle']
  Augmented Targeting (Lethal Hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [lethal hits]
  Augmented Targeting (Sustained Hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [sustained hits 1]
  Augmented Targeting (Entrenched):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [lethal hits, sustained hits 1]
  Stand to the End (In the open):
    source: stratagem
    cp: 1
    for: adeptus astartes and non-monster/vehicle
    unit: ['-1 to be wounded: stronger']
  Stand to the End (Entrenched):
    source: stratagem
    cp: 1
    for: adeptus astartes and non-monster/vehicle
    unit: [-1 to be wounded]
pack:
  name: Ceramite Sentinels
  points: 2
  enhancements:
    Spy-skull Data Link:
      points: 10
      for: adeptus astartes
      rules:
        Spy-skull Data Link: ['ignores cover: ranged']
    Honour Indefatigable:
      points: 10
      for: gravis
      rules:
        Honour Indefatigable:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
    Castellum Omnivox: {points: 10, for: adeptus astartes}
    Defensive Mastery: {points: 10, for: adeptus astartes}
