# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
  enhancements:
    Mercenary Prospector: {points: 20, for: kâhl}
    Metaphysical Brokerage: {points: 20, for: memnyr strategist}
    Etacarn SB9 Targeting Implant:
      points: 15
      for: leagues of votann
      rules:
        Etacarn SB9 Targeting Implant: [reroll hits of 1, 'sustained hits 1: if used']
    Asset Manipulator: {points: 25, for: leagues of votann}
  digests: {Ruthless Reinvestment: 4a4a3074c5, Auxiliary Contract: 9840b7d57a, Grand Artifice: dce057528e, New Horizons: bbffdef34d, Mobile Exploitation: 5f73197ffb, Optimal Expenditure: 92de4b92c1, Privateer Arsenal: 8f4bffa66b, Mercenary Prospector: 28c1287d91, Metaphysical Brokerage: a6b1b844f6, Etacarn SB9 Targeting Implant: 3f2c8c91a5, Asset Manipulator: f14ddb6b83}
