# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Masters of Manoeuvre: ['assault: ranged and own unit adeptus astartes']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  High-speed Focus:
    source: stratagem
    cp: 1
    for: ravenwing
    turn: opponents
    unit: ['-1 to be hit: ranged']
  Talon Strike:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee']
pack:
  name: Company of Hunters
  points: 2
  enhancements:
    Master-crafted Weapon:
      points: 10
      for: ravenwing
      rules:
        Master-crafted Weapon:
          bearer: ['precision: melee']
    Mounted Strategist:
      points: 30
      for: ravenwing
      rules:
        Mounted Strategist: [reroll charge]
    Master of Manoeuvre: {points: 15, for: ravenwing}
    Recon Hunter: {points: 30, for: ravenwing}
