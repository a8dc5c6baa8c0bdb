# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Beasthide Manifestation:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: [-1 ap taken]
  Feral Arrogance:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['feel no pain 5+: mortal wounds']
  Merciless Fusillade:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['sustained hits 1: if the target is marked']
pack:
  name: Helhunt Lance
  points: 2
  enhancements:
    Hunter's Helm:
      points: 15
      for: chaos knights
      rules:
        Hunter's Helm: [reroll charge]
    Octagram of Conjuration: {points: 40, for: knight abominant}
    Throne Tyrannicus: {points: 25, for: chaos knights and titanic}
    Aspect of the Beast: {points: 30, for: chaos knights}
