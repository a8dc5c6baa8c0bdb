# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Moritoi Ancients: ['reroll hits of 1: own unit adeptus custodes and own unit dreadnought and own below full', 'reroll wounds of 1: own unit adeptus custodes and own unit dreadnought and own below half']
  Honoured Interred:
    source: stratagem
    cp: 1
    for: adeptus custodes and dreadnought
    unit: ['reroll hits of 1: own unit adeptus custodes']
    friendly: ['reroll hits of 1: own unit adeptus custodes']
  Unceasing Onslaught:
    source: stratagem
    cp: 1
    for: adeptus custodes and dreadnought
    unit: ['assault: ranged']
pack:
  name: Might of the Moritoi
  points: 1
  enhancements:
    Augury Uplink:
      points: 30
      for: adeptus custodes and dreadnought
      upgrade: true
      rules:
        Augury Uplink:
          bearer: [feel no pain 5+]
    Memento Moritoi:
      points: 30
      for: adeptus custodes and dreadnought
      upgrade: true
      rules:
        Memento Moritoi:
          bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 damage: melee']
