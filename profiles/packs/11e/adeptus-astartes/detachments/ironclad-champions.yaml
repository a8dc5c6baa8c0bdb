# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Enduring Vengeance: ['reroll hits of 1: own unit adeptus astartes and own unit dreadnought']
  Mercy Is Weakness (Lethal Hits):
    source: stratagem
    cp: 1
    for: dreadnought
    unit: [lethal hits]
  Mercy Is Weakness (Sustained Hits):
    source: stratagem
    cp: 1
    for: dreadnought
    unit: [sustained hits 1]
pack:
  name: Ironclad Champions
  points: 1
  enhancements:
    Artificer Sarcophagus:
      points: 40
      for: dreadnought
      upgrade: true
      up_to: 3
      rules:
        Artificer Sarcophagus: [-1 damage taken]
    Venerable Champion:
      points: 30
      for: dreadnought
      upgrade: true
      up_to: 3
      rules:
        Venerable Champion:
          friendly: ['reroll hits of 1: own unit adeptus astartes and own unit infantry/own unit mounted']
