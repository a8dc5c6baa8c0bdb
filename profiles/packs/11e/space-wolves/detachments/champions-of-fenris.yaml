# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Heroic Resolve:
    source: stratagem
    cp: 2
    for: adeptus astartes and character
    unit: [-1 damage taken]
  Champion's Guidance:
    source: stratagem
    cp: 1
    for: adeptus astartes and character
    unit: ['reroll hits of 1: melee', 'reroll wounds of 1: melee']
pack:
  name: Champions of Fenris
  points: 1
  enhancements:
    Preyslayer:
      points: 15
      for: adeptus astartes and infantry
      rules:
        Preyslayer: [reroll charge]
    A Giant Amongst Giants:
      points: 15
      for: adeptus astartes and infantry
      rules:
        A Giant Amongst Giants:
          bearer: [+2 wounds, '+1 strength: melee']
