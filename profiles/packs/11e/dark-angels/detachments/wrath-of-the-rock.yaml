# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Dutiful Tenacity: ['-1 to be wounded: stronger and own unit adeptus astartes and own unit infantry/own unit mounted']
  Inescapable Justice:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['precision: melee']
  Relics of the Dark Age:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry/mounted
    unit: ['+2 strength: ranged']
pack:
  name: Wrath of the Rock
  points: 2
  enhancements:
    Lord of the Ravenwing:
      points: 15
      for: ravenwing
      rules:
        Lord of the Ravenwing: [reroll charge]
    Ancient Weapons:
      points: 20
      for: adeptus astartes
      rules:
        Ancient Weapons:
          bearer: ['+2 strength: melee', '+1 ap: melee']
    Tempered in Battle: {points: 10, for: adeptus astartes}
    Deathwing Assault: {points: 15, for: deathwing}
