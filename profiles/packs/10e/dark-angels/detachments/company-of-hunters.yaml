# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
    for: ravenwing/mounted/fly and ravenwing/mounted/vehicle
    turn: opponents
    unit: ['-1 to be hit: ranged']
  Talon Strike:
    source: stratagem
    cp: 1
    for: adeptus astartes and mounted
    unit: ['+1 to wound: infantry/mounted and character']
pack:
  name: Company of Hunters
  enhancements:
    Master-crafted Weapon:
      points: 10
      for: ravenwing/mounted
      rules:
        Master-crafted Weapon:
          bearer: ['precision: melee']
    Mounted Strategist:
      points: 30
      for: ravenwing/mounted
      rules:
        Mounted Strategist: [reroll charge]
    Master of Manoeuvre: {points: 15, for: ravenwing/mounted}
    Recon Hunter: {points: 20, for: ravenwing/mounted}
  digests: {Masters of Manoeuvre: e3d930f0ee, Armour of Contempt: c866efd126, Death on the Wind: 409187e9e9, High-speed Focus: 7c1ee7f5d4, Rapid Reappraisal: c911988c6a, Hunter’s Trail: 761a144e8d, Talon Strike: 6de8f6f5a2, Master-crafted Weapon: 7a2107de8f, Mounted Strategist: 1cfe06c309, Master of Manoeuvre: a2a6d80657, Recon Hunter: 88a526e6b0}
