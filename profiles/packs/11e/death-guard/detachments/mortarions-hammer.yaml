# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Drawn to Despair:
    source: stratagem
    cp: 1
    for: death guard
    unit: ['reroll hits: ranged and non-indirect and non-aircraft and if the target is in the enemy''s zone']
  Font of Filth:
    source: stratagem
    cp: 1
    for: death guard and vehicle
    unit: ['assault: ranged']
  Stinking Mire:
    source: stratagem
    cp: 1
    for: death guard and vehicle
    turn: opponents
    enemy: [-1 to charge]
pack:
  name: Mortarion's Hammer
  points: 2
  enhancements:
    Bilemaw Blight:
      points: 10
      for: malignant plaguecaster
      rules:
        Bilemaw Blight:
          bearer: ['+12 range: ranged and weapon plague wind and non-overwatch']
    Tendrilous Emissions:
      points: 30
      for: lord of virulence
      rules:
        Tendrilous Emissions:
          bearer: ['lone operative: if a friendly vehicle is near']
          friendly: ['reroll wounds of 1: ranged and own unit death guard and own unit vehicle and if the bearer sees the target']
    Eye of Affliction:
      points: 20
      for: death guard
      rules:
        Eye of Affliction: ['ignores cover: ranged and within 3', 'ignores cover: ranged and non-within 3 and if the target is afflicted']
    Shriekworm Familiar: {points: 15, for: death guard}
  digests: {Miasmic Bombardment: defe9a472c, Eyestinger Storm: c4dc639868, Relentless Grind: d0346713cb, Blighted Land: b26c61e576, Shriekworm Familiar: 37e39cc019}
