# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Revered Companions (Null Aegis):
    friendly: ['feel no pain 5+: psychic/mortal wounds and own unit adeptus custodes']
  Revered Companions (Deadly Unity):
    friendly: ['+1 to hit: own unit anathema psykana']
  Talons Interlocked:
    source: stratagem
    cp: 1
    for: adeptus custodes and infantry
    unit: ['+1 strength: ranged', '+1 ap: ranged']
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
  points: 3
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
    Aegis Projector:
      points: 20
      for: adeptus custodes
      rules:
        Aegis Projector: [ignore first failed save]
    Champion of the Imperium: {points: 25, for: adeptus custodes}
