# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Death Blow: ['+1 to charge: own unit adeptus astartes and own unit terminator']
  Tactical Dreadnought Fortitude:
    source: stratagem
    cp: 2
    for: adeptus astartes and terminator and non-deathwing knights
    unit: [-1 damage taken]
  Merciless Veterans:
    source: stratagem
    cp: 1
    for: adeptus astartes and terminator
    unit: ['lethal hits: ranged', 'sustained hits 1: ranged']
pack:
  name: Terminator Storm Force
  points: 1
  enhancements:
    Champion of the First Company:
      points: 20
      for: adeptus astartes and terminator
      rules:
        Champion of the First Company: ['lethal hits: melee']
    Corporeum Reliquary: {points: 25, for: adeptus astartes and terminator}
