# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Maddened Ferocity: []
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Limb from Limb:
    source: stratagem
    cp: 1
  Insensate Rampage:
    source: stratagem
    cp: 1
    for: death company
    unit: [feel no pain 5+]
  Deathless Duty:
    source: stratagem
    cp: 2
pack:
  name: Rage-cursed Onslaught
  enhancements:
    Carmine Reliquary: {points: 30, for: chaplain}
    Master of the Red Thirst:
      points: 25
      for: adeptus astartes
      rules:
        Master of the Red Thirst: ['fights first: if used']
    Sanguinary Tear:
      points: 35
      for: adeptus astartes
      rules:
        Sanguinary Tear:
          unit: ['+1 strength: own unit death company']
          friendly: ['+1 strength: own unit death company']
    Angel’s Fang:
      points: 25
      for: adeptus astartes
      rules:
        Angel’s Fang:
          bearer: ['sustained hits 2: melee and character/monster/vehicle']
  digests: {Maddened Ferocity: d1f6cea523, A Grim Warning: 32fb38982d, Armour of Contempt: c866efd126, Limb from Limb: 1620896e1e, Insensate Rampage: d7855714ef, Red Wrath: 2d2d394069, Deathless Duty: 8531968a04, Carmine Reliquary: e19eda1db0, Master of the Red Thirst: 0daafdbf4d, Sanguinary Tear: 8c36378ec6, Angel’s Fang: 891cd77a0f}
