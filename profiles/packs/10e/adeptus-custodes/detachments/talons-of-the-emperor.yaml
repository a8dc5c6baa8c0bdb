# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Revered Companions (Null Aegis):
    at_once: 2
    friendly: ['feel no pain 5+: psychic/mortal wounds and own unit adeptus custodes']
  Revered Companions (Deadly Unity):
    at_once: 2
    friendly: ['+1 to hit: own unit anathema psykana']
  Talons Interlocked:
    source: stratagem
    cp: 1
    for: adeptus custodes and infantry
    unit: ['+1 strength: ranged and if the target is marked', '+1 ap: ranged and if the target is marked']
  Empyric Severance:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: ['feel no pain 4+: psychic/mortal wounds']
  Emperor's Executioners:
    source: stratagem
    cp: 2
    for: adeptus custodes
    unit: ['+1 to wound: melee and enemy below full']
pack:
  name: Talons of the Emperor
  enhancements:
    Radiant Mantle:
      points: 30
      for: adeptus custodes
      rules:
        Radiant Mantle: ['-1 to be hit: within 12']
    Gift of Terran Artifice:
      points: 15
      for: adeptus custodes
      rules:
        Gift of Terran Artifice:
          bearer: ['+1 to wound: melee']
    Champion of the Imperium: {points: 25, for: adeptus custodes}
    Aegis Projector:
      points: 20
      for: adeptus custodes
      rules:
        Aegis Projector: [first failed save does 0 damage]
  digests: {Revered Companions: a39836abba, Talons Interlocked: e0e5631ad0, Empyric Severance: 6c94701bd5, Taloned Pincer: 445ce55078, Emperor’s Executioners: 4c1a1b1f4c, Shield of Honour: 6b944d823b, Hunt as One: 09748fdd86, Radiant Mantle: 1b70ff0cf0, Gift of Terran Artifice: '9545558391', Champion of the Imperium: 1d2c1d856c, Aegis Projector: 2550330c22}
