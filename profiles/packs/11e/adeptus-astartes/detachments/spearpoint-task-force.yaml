# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Spear Thrust and Sabre Swing (Lethal Hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: melee', 'lance: melee and own unit mounted']
  Spear Thrust and Sabre Swing (Lance):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee', 'lethal hits: melee and own unit mounted']
  Mobile Lethality:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['assault: ranged']
  Evasive Manoeuvres:
    source: stratagem
    cp: 1
    for: adeptus astartes and mounted/speeder
    turn: opponents
    unit: ['-1 to be wounded: ranged']
pack:
  name: Spearpoint Task Force
  points: 2
  chapter: White Scars
  enhancements:
    Hunter's Eye:
      points: 25
      for: adeptus astartes
      rules:
        Hunter's Eye: ['ignores cover: ranged', 'sustained hits 1: ranged']
    Spearpoint Paragon:
      points: 25
      for: adeptus astartes
      rules:
        Spearpoint Paragon:
          bearer: ['+1 strength: melee', '+1 ap: melee', '+1 strength: melee and charged', '+1 ap: melee and charged']
    Stormseers' Wisdom: {points: 15, for: adeptus astartes}
    Chogorian Huntmaster: {points: 20, for: adeptus astartes and mounted/speeder, upgrade: true, up_to: 3}
