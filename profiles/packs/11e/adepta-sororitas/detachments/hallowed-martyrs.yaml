# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  The Blood of Martyrs: ['+1 to hit: own adepta sororitas and own below full', '+1 to wound: own adepta sororitas and own below half']
  Righteous Vengeance:
    source: stratagem
    cp: 1
    for: adepta sororitas
    unit: ['reroll hits: melee', 'reroll wounds: melee and own below half']
  Sanctified Immolation:
    source: stratagem
    cp: 1
  Spirit of the Martyr:
    source: stratagem
    cp: 2
pack:
  name: Hallowed Martyrs
  points: 3
  enhancements:
    Mantle of Ophelia:
      points: 20
      rules:
        Mantle of Ophelia: []
    Through Suffering, Strength:
      points: 25
      for: adepta sororitas
      rules:
        Through Suffering, Strength:
          bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 damage: melee', '+1 attacks: melee and if it has lost a wound', '+1 strength: melee and if it has lost a wound', '+1 damage: melee and if it has lost a wound']
    Saintly Example: {points: 10, for: adepta sororitas}
    Chaplet of Sacrifice: {points: 25, for: adepta sororitas}
