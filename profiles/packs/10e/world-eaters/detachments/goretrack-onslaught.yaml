# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Rush to the Fray: ['+1 to charge: own unit world eaters and if it disembarked', 'lance: melee and own unit world eaters and if it disembarked']
pack:
  name: Goretrack Onslaught
  enhancements:
    Murderous Onslaught: {points: 5, for: world eaters}
    Aggressive Deployment: {points: 20, for: world eaters}
    Unleash Hell:
      points: 10
      for: world eaters
      rules:
        Unleash Hell:
          enemy: [-1 to hit]
    Infernal Infusion:
      points: 25
      for: world eaters
      rules:
        Infernal Infusion: ['fights first: if used']
  digests: {Rush to the Fray: 2e69c0a2a3, Endless Pursuit of Violence: b8785523e9, Smash Through: e848294bbb, Aggressive Disembarkation: 4170a56b01, Full-Throttle Assault: 9f8377ec5a, Unrelenting Advance: ee5a9e1ac4, Fury Unleashed: c02032a07f, Murderous Onslaught: 30abe65b69, Aggressive Deployment: c2c7bc2452, Unleash Hell: 05c6839839, Infernal Infusion: 2891630d39}
