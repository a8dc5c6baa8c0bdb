# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Righteous Purpose: ['+1 skill: own battle sisters squad/own celestian sacresants/own paragon warsuits and non-own character and if it is righteous']
  Shield of Denial:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['feel no pain 6+: mortal wounds']
  Shield of Denial (Righteous):
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['feel no pain 5+: mortal wounds and if it is righteous']
  To The Heart Of Heresy:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['+1 strength: melee']
  To The Heart Of Heresy (Righteous):
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['+1 ap: melee and if it is righteous']
  Bastion of Faith:
    source: stratagem
    cp: 1
    for: celestian sacresants
    unit: ['-1 to be hit: melee']
  Bastion of Faith (Another unit is righteous):
    source: stratagem
    cp: 1
    for: celestian sacresants
    friendly: ['-1 to be hit: melee and own unit celestian sacresants and if another unit is righteous']
  Suffer Not The Unfaithful (Lethal hits):
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['lethal hits: if it is righteous']
  Suffer Not The Unfaithful (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['sustained hits 1: if it is righteous']
pack:
  name: Champions of Faith
  enhancements:
    Triptych of Judgement:
      points: 15
      for: adepta sororitas
      rules:
        Triptych of Judgement: [ignore hit modifiers]
    Mark of Devotion:
      points: 30
      for: adepta sororitas
      rules:
        Mark of Devotion:
          bearer: ['+1 attacks: melee', '+1 attacks: melee and if it is righteous', '+1 damage: melee and if it is righteous']
    Eyes of the Oracle:
      points: 10
      for: adepta sororitas
      rules:
        Eyes of the Oracle:
          bearer: [precision]
    Sanctified Amulet: {points: 25, for: adepta sororitas}
  digests: {Righteous Purpose: 60e8274355, Shield of Denial: 5d63b23e9a, To The Heart Of Heresy: e0048ba3d9, Path of the Righteous: e2d3cdd54b, Bastion of Faith: 9a87d3d986, Suffer Not The Unfaithful: b2709f15bc, Indefatigable Dedication: df7637fb96, Triptych of Judgement: 865b8ae208, Mark of Devotion: 9a41b09f0e, Eyes of the Oracle: 8c85d56679, Sanctified Amulet: 26257707b5}
