# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Faith and Fury:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['lance: melee']
  Divine Guidance:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: [+1 ap]
  Light of the Emperor:
    source: stratagem
    cp: 2
  Shield of Faith:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['feel no pain 5+: mortal wounds']
  Blinding Radiance:
    source: stratagem
    cp: 1
    for: adepta sororitas and infantry/jump pack
    unit: [-1 to be hit]
pack:
  name: Army of Faith
  points: 2
  enhancements:
    Blade of Saint Ellynor:
      points: 15
      for: adepta sororitas
      rules:
        Blade of Saint Ellynor:
          bearer: ['+1 strength: melee', '+1 ap: melee', 'precision: melee']
    Triptych of the Macharian Crusade:
      points: 20
      rules:
        Triptych of the Macharian Crusade: []
    Litanies of Faith: {points: 10, for: canoness/palatine}
    Divine Aspect: {points: 5, for: adepta sororitas}
