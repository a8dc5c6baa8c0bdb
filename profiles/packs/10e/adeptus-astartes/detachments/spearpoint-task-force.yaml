# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Spear Thrust and Sabre Swing (Lance):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee', 'lethal hits: melee and own unit mounted']
  Spear Thrust and Sabre Swing (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: melee', 'lance: melee and own unit mounted']
  Evasive Manoeuvres:
    source: stratagem
    cp: 1
    for: adeptus astartes and mounted/fly and mounted/vehicle
    turn: opponents
    unit: ['-1 to be hit: ranged', '-1 to be wounded: ranged']
  Mobile Lethality:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['assault: ranged']
pack:
  name: Spearpoint Task Force
  chapter: White Scars
  enhancements:
    Spearpoint Paragon:
      points: 25
      for: adeptus astartes
      rules:
        Spearpoint Paragon:
          bearer: ['+1 strength: melee', '+1 ap: melee', '+1 strength: melee and charged', '+1 ap: melee and charged']
    Stormseer’s Wisdom: {points: 15, for: adeptus astartes}
    Hunter’s Eye:
      points: 20
      for: adeptus astartes
      rules:
        Hunter’s Eye: ['sustained hits 1: ranged', 'ignores cover: ranged']
    Chogorian Huntmaster: {points: 25, for: adeptus astartes and mounted}
  digests: {Storm-swift Onslaught: 138ce8caed, Wrath of the First Khan: 0f10a9cfee, Armour of Contempt: c866efd126, Spear Thrust and Sabre Swing: 0878186d1d, Mobile Lethality: 05e9f95696, Evasive Manoeuvres: 20d272d645, Hunter’s Instincts: 5d5816a48c, Withdraw and Regroup: 1b39637936, Spearpoint Paragon: 22edf3be0c, Stormseer’s Wisdom: 5691fac8a7, Hunter’s Eye: cbd8d6bdb3, Chogorian Huntmaster: '1085936225'}
