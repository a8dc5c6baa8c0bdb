# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Wardens of the Dark Cells: ['-1 to be wounded: melee and stronger and own unit adeptus custodes and non-own unit monster/own unit vehicle and if it is on an objective']
  Grim Responsibility:
    source: stratagem
    cp: 1
    for: adeptus custodes and infantry
    unit: ['lethal hits: melee and character/monster']
  Indomitable Guardians:
    source: stratagem
    cp: 1
    for: adeptus custodes
    turn: opponents
    unit: [fights first]
pack:
  name: Shadowkeepers
  points: 1
  tags: [shield host]
  enhancements:
    Genalchemic Warding:
      points: 30
      for: adeptus custodes
      rules:
        Genalchemic Warding:
          bearer: [feel no pain 5+]
    Unstoppable Destroyer: {points: 25, for: adeptus custodes and infantry}
