# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Blitzing Fusillade:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['assault: ranged', 'sustained hits 1: ranged and weapon with assault']
  Shock Assault:
    source: stratagem
    cp: 1
    for: adeptus astartes and mounted
    unit: [reroll charge, 'lance: melee']
  Ride Hard, Ride Fast:
    source: stratagem
    cp: 1
    for: adeptus astartes and mounted/fly and mounted/vehicle
    turn: opponents
    unit: ['-1 to be hit: ranged', '-1 to be wounded: ranged']
pack:
  name: Stormlance Task Force
  enhancements:
    Fury of the Storm:
      points: 25
      for: adeptus astartes and mounted
      rules:
        Fury of the Storm:
          bearer: ['+1 strength: melee', '+1 ap: melee', '+1 strength: melee and charged', '+1 ap: melee and charged']
    Portents of Wisdom: {points: 15, for: adeptus astartes}
    Feinting Withdrawal: {points: 10, for: adeptus astartes}
    Hunter’s Instincts: {points: 25, for: adeptus astartes and mounted}
  digests: {Lightning Assault: 138ce8caed, Armour of Contempt: c866efd126, Blitzing Fusillade: 002ca5c0e9, Shock Assault: 53eb38254c, 'Ride Hard, Ride Fast': 20d272d645, Wind-swift Evasion: 4a8ce3d948, Full Throttle: 02cd7e1635, Fury of the Storm: 07e4d9a4cd, Portents of Wisdom: 5691fac8a7, Feinting Withdrawal: ec79e15876, Hunter’s Instincts: '1085936225'}
