# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Masters of Shadow: ['-1 to be hit: ranged and non-within 12 and own unit adeptus astartes', 'in cover: ranged and non-within 12 and own unit adeptus astartes']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Lay Low the Tyrants:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['precision: melee']
  Stunning Fusillade:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['+1 ap: ranged and non-within 12', '+1 skill: ranged and non-within 12']
  Feint and Thrust:
    source: stratagem
    cp: 1
    for: adeptus astartes and phobos/scout squad
    unit: ['assault: ranged']
pack:
  name: Shadowmark Talon
  chapter: Raven Guard
  enhancements:
    Blackwing Shroud: {points: 25, for: adeptus astartes and infantry}
    Coronal Susurrant: {points: 30, for: phobos}
    Umbral Raptor:
      points: 15
      for: adeptus astartes
      rules:
        Umbral Raptor:
          bearer: [stealth, lone operative]
    Hunter’s Instincts: {points: 25, for: adeptus astartes}
  digests: {Masters of Shadow: f129fa06b7, Unparalleled Tactician: 774f17a561, Armour of Contempt: c866efd126, Lay Low the Tyrants: ab1e2467a2, Stunning Fusillade: e573f66043, Raptorial Vigilance: e903906c4c, Feint and Thrust: 5b0ebe03e6, Into Darkness: 0bd5c50131, Blackwing Shroud: d59422fd10, Coronal Susurrant: fc8c79bad1, Umbral Raptor: 2fc6115562, Hunter’s Instincts: a6d85b7008}
