# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Fervent Purgation: ['assault: ranged and own adepta sororitas', '+1 strength: ranged and own adepta sororitas and within 6']
  Shield of Aversion:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: [-1 ap taken]
  Righteous Blows:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['lethal hits: melee']
  Rites of Fire:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['+1 to wound: ranged and within 6 and if the target is on an objective and it disembarked']
  Cleansing Flames:
    source: stratagem
    cp: 2
    for: adepta sororitas
    unit: ['devastating wounds: ranged and weapon with torrent']
pack:
  name: Bringers of Flame
  enhancements:
    Righteous Rage:
      points: 15
      for: adepta sororitas
      rules:
        Righteous Rage (One die):
          bearer: ['+1 attacks: melee and if one miracle die is spent', '+1 strength: melee and if one miracle die is spent']
        Righteous Rage (Two dice):
          bearer: ['+2 attacks: melee and if two miracle dice are spent', '+2 strength: melee and if two miracle dice are spent']
        Righteous Rage (Three dice):
          bearer: ['+3 attacks: melee and if three miracle dice are spent', '+3 strength: melee and if three miracle dice are spent']
    Manual of Saint Griselda: {points: 20, for: adepta sororitas}
    Fire and Fury:
      points: 30
      for: adepta sororitas
      rules:
        Fire and Fury:
          leading: ['+1 attacks: weapon with torrent', 'sustained hits 1: ranged and non-weapon with torrent']
    Iron Surplice of Saint Istalela:
      points: 10
      for: canoness/palatine
      rules:
        Iron Surplice of Saint Istalela:
          bearer: [save 2+, feel no pain 5+]
  digests: {Fervent Purgation: 2ca3463afd, Shield of Aversion: 2a41d310f1, Righteous Blows: c4a88a836e, Rites of Fire: 1a6b68feb5, Cleansing Flames: 19982600d6, Blazing Ire: dc287ddbe5, Carry Forth the Faithful: d3fe9cd819, Righteous Rage: 59cb3deccb, Manual of Saint Griselda: 37041c4186, Fire and Fury: 9cc27581e4, Iron Surplice of Saint Istalela: 97334d6172}
