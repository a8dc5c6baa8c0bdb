# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Martial Mastery (Critical hits):
    for: adeptus custodes and non-anathema psykana
    free_choice: army
    unit: ['successful hits critical on 5+: melee and if chosen']
  Martial Mastery (AP):
    for: adeptus custodes and non-anathema psykana
    free_choice: army
    unit: ['+1 ap: melee and if chosen']
  Arcane Genetic Alchemy:
    source: stratagem
    cp: 1
    for: adeptus custodes and non-anathema psykana
    unit: ['feel no pain 4+: mortal wounds']
  Avenge the Fallen:
    source: stratagem
    cp: 1
    for: adeptus custodes and non-anathema psykana
    unit: ['+1 attacks: melee and own below full', '+1 attacks: melee and own below full and own below half']
  Unwavering Sentinels:
    source: stratagem
    cp: 1
    for: adeptus custodes and infantry and non-anathema psykana
    unit: ['-1 to be hit: melee']
  Archeotech Munitions (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus custodes and non-anathema psykana
    unit: ['lethal hits: ranged']
  Archeotech Munitions (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adeptus custodes and non-anathema psykana
    unit: ['sustained hits 1: ranged']
pack:
  name: Shield Host
  points: 2
  enhancements:
    From the Hall of Armouries:
      points: 20
      for: shield captain
      rules:
        From the Hall of Armouries:
          bearer: ['+1 strength: melee', '+1 damage: melee']
    Auric Mantle:
      points: 15
      for: shield captain/blade champion
      rules:
        Auric Mantle:
          bearer: [+2 wounds]
    Panoptispex:
      points: 5
      for: shield captain/blade champion
      rules:
        Panoptispex:
          leading: ['ignores cover: ranged']
    Castellan’s Mark: {points: 20, for: shield captain}
  digests: {Martial Mastery: c848b3f5c7, Arcane Genetic Alchemy: fedaf11f2f, Avenge the Fallen: c96c296942, Unwavering Sentinels: 0c20221c62, Multipotentiality: 491fb62c08, Vigilance Eternal: a1991f56f5, Archeotech Munitions: 9ced145d80, From the Hall of Armouries: a3e3f7ed9f, Castellan’s Mark: eb89bc942f, Auric Mantle: 25d842a832, Panoptispex: 356384799b}
