# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Auxiliary Contract:
    source: stratagem
    cp: 1
    for: leagues of votann and infantry/mounted
    unit: [precision]
  Optimal Expenditure:
    source: stratagem
    cp: 1
    for: leagues of votann and infantry
    unit: ['reroll hits of 1: melee', 'reroll wounds of 1: melee']
  Optimal Expenditure (Yield points are spent):
    source: stratagem
    cp: 1
    for: leagues of votann and infantry
    unit: ['reroll wounds: melee and if yield points are spent']
  Privateer Arsenal:
    source: stratagem
    cp: 1
    for: leagues of votann and infantry
    unit: ['reroll hits of 1: ranged', 'reroll wounds of 1: ranged']
  Privateer Arsenal (Yield points are spent):
    source: stratagem
    cp: 1
    for: leagues of votann and infantry
    unit: ['reroll hits: ranged and if yield points are spent']
pack:
  name: Mercenary Oathband
  points: 2
  enhancements:
    Etacarn SB9 Targeting Implant:
      points: 15
      for: leagues of votann
      rules:
        Etacarn SB9 Targeting Implant: [reroll hits of 1, 'sustained hits 1: if used']
    Mercenary Prospector: {points: 20, for: kâhl}
    Metaphysical Brokerage: {points: 20, for: memnyr strategist}
    Asset Manipulator: {points: 25, for: leagues of votann}
