# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Magna Imperator: ['reroll one hit: own unit adeptus custodes', 'reroll one wound: own unit adeptus custodes']
  Magna Imperator (Rendax): ['1 mortal wound on 1-2 or D3 on 3-5 or 3 on 6: melee and monster/vehicle and own unit adeptus custodes and own unit infantry/own unit mounted/own unit walker and if chosen', 'lethal hits: melee and monster/vehicle and own unit adeptus custodes and own unit infantry/own unit mounted/own unit walker and if chosen']
  In Auramite Clad:
    source: stratagem
    cp: 1
    for: adeptus custodes and non-custodian wardens
    unit: [-1 ap taken]
pack:
  name: Emperor's Chosen
  points: 1
  tags: [shield host]
  enhancements:
    From the Hall of Armouries:
      points: 15
      for: adeptus custodes
      rules:
        From the Hall of Armouries:
          bearer: ['devastating wounds: melee']
    Radiant Mantle:
      points: 40
      for: adeptus custodes and infantry
      rules:
        Radiant Mantle: [-1 to be hit]
