# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Adaptive Defence: ['reroll hits of 1: own adeptus astartes and if it is in terrain', 'reroll wounds of 1: own adeptus astartes and if it is in terrain']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Augmented Targeting (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: ranged']
  Augmented Targeting (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: ranged']
  Augmented Targeting (Entrenched):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: ranged and if it is entrenched', 'lethal hits: ranged and if it is entrenched']
  Priority Strike:
    source: stratagem
    cp: 2
    for: adeptus astartes and infantry/mounted
    unit: ['reroll wounds: character/monster/vehicle']
  Stand to the End:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [fight on death 4+]
  Stand to the End (Entrenched):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['fight on death 3+: if it is entrenched']
pack:
  name: Ceramite Sentinels
  enhancements:
    Honour Indefatigable:
      points: 25
      for: gravis
      rules:
        Honour Indefatigable:
          bearer: [gets back up on 2+]
    Castellum Omnivox: {points: 20, for: adeptus astartes}
    Spy-skull Data Link:
      points: 15
      for: adeptus astartes
      rules:
        Spy-skull Data Link: ['ignores cover: ranged']
    Defensive Mastery: {points: 25, for: adeptus astartes}
  digests: {Adaptive Defence: 049602422b, Unyielding Might: 291cbac667, Armour of Contempt: c866efd126, Augmented Targeting: 40f7c4e73b, Priority Strike: 724bbe5aa7, Stand to the End: 1a452dabad, Evasive Repositioning: 164818f891, Honour Indefatigable: 5d93f595fb, Castellum Omnivox: d274b6b593, Spy-skull Data Link: f2ddcf7d0c, Defensive Mastery: 27d76d882c}
