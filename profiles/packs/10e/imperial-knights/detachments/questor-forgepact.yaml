# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Cogbound Alliance: ['regain 1 wound: own unit imperial knights and non-if an ally is near', 'regain D3 wounds: own unit imperial knights and if an ally is near', 'reroll hits of 1: ranged and own unit adeptus mechanicus', 'reroll wounds of 1: ranged and own unit adeptus mechanicus and if an ally is near']
  Machine Focus:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: [ignore hit modifiers, ignore wound modifiers]
  Aggression Begets Aggression:
    source: stratagem
    cp: 1
    for: imperial knights/adeptus mechanicus
    unit: ['assault: ranged']
  Omnissiah’s Grace:
    source: stratagem
    cp: 1
    for: imperial knights/adeptus mechanicus
    unit: ['feel no pain 5+: mortal wounds']
  Vengeance of the Machine Cult:
    source: stratagem
    cp: 1
    for: imperial knights
    friendly: ['lethal hits: own adeptus mechanicus and if the target is marked and destroyed a friendly unit']
pack:
  name: Questor Forgepact
  enhancements:
    Omnissian Champion:
      points: 30
      for: imperial knights
      rules:
        Omnissian Champion:
          bearer: [+4 wounds]
    Knight of the Opus Machina:
      points: 20
      for: imperial knights
      rules:
        Knight of the Opus Machina:
          bearer: ['reroll hits of 1: ranged and if a mechanicus unit is near']
    Magos Questoris:
      points: 35
      for: tech priest
      rules:
        Magos Questoris:
          bearer: ['lone operative: if a knight is near']
          friendly: ['regain 2 wounds: own imperial knights']
    Vocifer Magnificat: {points: 15, for: imperial knights}
  digests: {Cogbound Alliance: 71ec097be8, Bonded Imperative: 6be526078a, Machine Focus: fa07ef76c1, Aggression Begets Aggression: 32f7c52b13, Thronegheist Fury: 65b4b71e0a, Omnissiah’s Grace: 1a785efaf0, Vengeance of the Machine Cult: bff1f4881b, Omnissian Champion: 194251c674, Knight of the Opus Machina: 753b256f51, Magos Questoris: 9456b22d1e, Vocifer Magnificat: f4f2cb7517}
