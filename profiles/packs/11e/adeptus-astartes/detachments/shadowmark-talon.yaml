# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Shadow Tactics: ['stealth: own unit adeptus astartes']
  Lay Low the Tyrants:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['precision: melee']
  Murderous Fusillade:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: ['+1 skill: ranged and if it has just arrived', '+1 ap: ranged and if it has just arrived']
pack:
  name: Shadowmark Talon
  points: 2
  chapter: Raven Guard
  enhancements:
    Umbral Raptor:
      points: 15
      for: adeptus astartes and infantry
      rules:
        Umbral Raptor:
          bearer: [fights first, lone operative]
    Blackwing Shroud: {points: 25, for: adeptus astartes and infantry}
    Coronal Susurrant: {points: 30, for: phobos}
    Hunter’s Instincts: {points: 25, for: adeptus astartes}
