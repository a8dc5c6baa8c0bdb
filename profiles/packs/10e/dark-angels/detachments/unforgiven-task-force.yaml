# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Unforgiven Fury:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [lethal hits]
  Unforgiven Fury (Battle-shocked):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['successful hits critical on 5+: if a friendly unit is battle-shocked']
  Fire Discipline:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['assault: ranged', 'heavy: ranged', 'ignores cover: ranged']
  Unbreakable Lines:
    source: stratagem
    cp: 2
    for: adeptus astartes
    turn: opponents
    unit: ['-1 to be wounded: melee']
pack:
  name: Unforgiven Task Force
  enhancements:
    Shroud of Heroes:
      points: 25
      for: adeptus astartes
      rules:
        Shroud of Heroes:
          bearer: [gets back up on 2+, 'gets back up with 3 wounds: non-if it is battle-shocked']
    Stubborn Tenacity:
      points: 15
      for: adeptus astartes
      rules:
        Stubborn Tenacity:
          leading: ['+1 to hit: own below full', '+1 to wound: own below full and if it is battle-shocked']
    Weapons of the First Legion:
      points: 15
      for: adeptus astartes
      rules:
        Weapons of the First Legion:
          bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 damage: melee', '+1 attacks: melee and if it is battle-shocked', '+1 strength: melee and if it is battle-shocked', '+1 damage: melee and if it is battle-shocked']
    Pennant of Remembrance:
      points: 10
      for: ancient
      rules:
        Pennant of Remembrance:
          leading: [feel no pain 6+, 'feel no pain 4+: if it is battle-shocked']
  digests: {Grim Resolve: 8e0aadab23, Armour of Contempt: c866efd126, Unforgiven Fury: 75fb4e5270, Fire Discipline: c8b6e5f23a, Unbreakable Lines: 61ca0cb583, Intractable: ce38503f62, Grim Retribution: 8d434f8127, Shroud of Heroes: 5f8973780e, Stubborn Tenacity: 6e4df42b89, Weapons of the First Legion: 16cd750cf3, Pennant of Remembrance: 328e63028d}
