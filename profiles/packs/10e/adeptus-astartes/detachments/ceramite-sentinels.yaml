# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Adaptive Defence: []
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Augmented Targeting (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: ranged and if its condition is met', 'lethal hits: ranged and own unit entrenched and if its condition is met']
  Augmented Targeting (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: ranged and if its condition is met', 'sustained hits 1: ranged and own unit entrenched and if its condition is met']
  Priority Strike:
    source: stratagem
    cp: 2
    for: adeptus astartes and infantry/mounted
    unit: ['reroll wounds: character/monster/vehicle']
  Stand to the End:
    source: stratagem
    cp: 1
pack:
  name: Ceramite Sentinels
  enhancements:
    Honour Indefatigable: {points: 25, for: gravis}
    Castellum Omnivox: {points: 20, for: adeptus astartes}
    Spy-skull Data Link:
      points: 15
      for: adeptus astartes
      rules:
        Spy-skull Data Link: ['ignores cover: ranged']
    Defensive Mastery: {points: 25, for: adeptus astartes}
  digests: {Adaptive Defence: 049602422b, Unyielding Might: 291cbac667, Armour of Contempt: c866efd126, Augmented Targeting: 40f7c4e73b, Priority Strike: 724bbe5aa7, Stand to the End: 1a452dabad, Evasive Repositioning: 164818f891, Honour Indefatigable: 5d93f595fb, Castellum Omnivox: d274b6b593, Spy-skull Data Link: f2ddcf7d0c, Defensive Mastery: 27d76d882c}
