# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Maddened Ferocity:
    for: adeptus astartes
    unit: ['reroll wounds of 1: melee', '+1 attacks: melee and charged and non-if it is battle-shocked', '+2 attacks: melee and if it is battle-shocked']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Limb from Limb (Strength):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 strength: melee and charged']
  Limb from Limb (AP):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 ap: melee and charged']
  Limb from Limb (Red Thirst):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 strength: melee and charged', '+1 ap: melee and charged']
  Insensate Rampage:
    source: stratagem
    cp: 1
    for: death company
    unit: [feel no pain 5+]
  Deathless Duty:
    source: stratagem
    cp: 2
    for: death company
    unit: [fight on death]
  Red Wrath:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['assault: ranged']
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
