# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Merciless Fusillade:
    source: stratagem
    cp: 1
    for: chaos knights
    unit: ['sustained hits 1: own unit titanic and if the target is marked', 'sustained hits 1: own unit war dog and if the target is marked and a titanic friend joins in']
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
pack:
  name: Helhunt Lance
  enhancements:
    Hunter’s Helm:
      points: 15
      for: chaos knights
      rules:
        Hunter's Helm: [reroll charge]
    Octagram of Conjuration: {points: 40, for: knight abominant}
    Aspect of the Beast: {points: 30, for: chaos knights}
    Throne Tyrannicus: {points: 25, for: titanic and chaos knights}
  digests: {Masters of the Pack: aa12c9d191, Merciless Fusillade: f031bea767, Beasthide Manifestation: 3b59439857, Flush the Quarry: f376f5a1b2, Feral Arrogance: ef593fdae8, Contemptuous Volleys: 98a7c0a5ca, Goaded Beast: 4ffbc4c72c, Hunter’s Helm: bc05ef180d, Octagram of Conjuration: a4a9775358, Aspect of the Beast: bca06823e0, Throne Tyrannicus: de78483552}
