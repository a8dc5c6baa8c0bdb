# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
    unit: [-2 to be charged]
pack:
  name: Mortarion’s Hammer
  enhancements:
    Eye of Affliction:
      points: 20
      for: death guard
      rules:
        Eye of Affliction: ['ignores cover: ranged and within 3', 'ignores cover: ranged and non-within 3 and if the target is afflicted']
    Bilemaw Blight:
      points: 10
      for: malignant plaguecaster
      rules:
        Bilemaw Blight:
          bearer: ['+12 range: ranged and weapon plague wind and non-overwatch']
    Shriekworm Familiar: {points: 15, for: death guard}
    Tendrilous Emissions:
      points: 30
      for: lord of virulence
      rules:
        Tendrilous Emissions:
          bearer: ['lone operative: if a friendly vehicle is near']
          friendly: ['reroll wounds of 1: ranged and own unit death guard and own unit vehicle and if the bearer sees the target']
  digests: {Miasmic Bombardment: defe9a472c, Drawn to Despair: e6e5d21ec6, Font of Filth: ee23ea7cfd, Eyestinger Storm: c4dc639868, Stinking Mire: 55de36645d, Relentless Grind: d0346713cb, Blighted Land: b26c61e576, Eye of Affliction: 59201eedc4, Bilemaw Blight: 591fcc96cc, Shriekworm Familiar: 37e39cc019, Tendrilous Emissions: c1748c3b7f}
