# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Rush to the Fray: ['+1 to charge: own unit world eaters and if it disembarked', 'lance: melee and own unit world eaters and if it disembarked']
pack:
  name: Goretrack Onslaught
  points: 2
  enhancements:
    Infernal Infusion:
      points: 25
      for: world eaters
      rules:
        Infernal Infusion: ['fights first: if used']
    Unleash Hell:
      points: 10
      for: world eaters
      rules:
        Unleash Hell:
          enemy: [-1 to hit]
    Murderous Onslaught: {points: 5, for: world eaters}
    Aggressive Deployment: {points: 20, for: world eaters}
