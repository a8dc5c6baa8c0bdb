# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Sacred Rites: ['one roll is 6: own unit adepta sororitas and if a second miracle die of 6 is spent', 'one save is 6: own unit adepta sororitas and if a second miracle die of 6 is spent']
  Shield of Faith:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['feel no pain 5+: mortal wounds']
  Light of the Emperor:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: [ignore hit modifiers, ignore wound modifiers, ignore charge modifiers]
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
  Blinding Radiance:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: [-1 to be hit]
pack:
  name: Army of Faith
  enhancements:
    Litanies of Faith: {points: 10, for: canoness/palatine}
    Blade of Saint Ellynor:
      points: 15
      for: adepta sororitas
      rules:
        Blade of Saint Ellynor:
          bearer: ['+1 strength: melee', '+1 ap: melee', 'precision: melee']
    Divine Aspect: {points: 5, for: adepta sororitas}
    Triptych of the Macharian Crusade:
      points: 20
      for: adepta sororitas
      rules:
        Triptych of the Macharian Crusade:
          bearer: ['one save is 6: if a miracle die is spent']
  digests: {Sacred Rites: 7b2bf0a516, Shield of Faith: 9b40d7476c, Light of the Emperor: 27c9d74d9c, Faith and Fury: 8b45ce99f1, Divine Guidance: 1338b437dc, Blinding Radiance: 357c2fd121, Angelic Descent: c60f7ffae4, Litanies of Faith: e4d8728a80, Blade of Saint Ellynor: 13bbf0290a, Divine Aspect: cefa127e48, Triptych of the Macharian Crusade: a764017a4d}
