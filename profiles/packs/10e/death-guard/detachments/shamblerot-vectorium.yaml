# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Gnawing Hunger:
    source: stratagem
    cp: 1
    for: poxwalkers
    unit: ['+1 attacks: melee', '+1 strength: melee']
  Grip of the Walking Pox:
    source: stratagem
    cp: 1
    for: poxwalkers
    unit: [1 mortal wound on 6 when slain]
  Shambling Wall:
    source: stratagem
    cp: 1
    turn: opponents
pack:
  name: Shamblerot Vectorium
  enhancements:
    Witherbone Pipes: {points: 25, for: noxious blightbringer}
    Lord of the Walking Pox: {points: 15, for: death guard}
    Sorrowsyphon:
      points: 10
      for: malignant plaguecaster
      rules:
        Sorrowsyphon:
          bearer: ['+1 damage: weapon plague wind and led and own unit poxwalkers']
    Talisman of Burgeoning:
      points: 25
      for: death guard
      rules:
        Talisman of Burgeoning:
          leading: ['+1 toughness: own poxwalkers']
  digests: {Numberless Horde: 0fbb9aeffd, Gnawing Hunger: cfac76e504, Grip of the Walking Pox: 29f1f71b08, Smeared With Filth: 45a1bafe2c, Hidden Amongst The Dead: 68acf7d319, Shock and Horror: c976e5463c, Shambling Wall: 485e4d0e77, Witherbone Pipes: ab4415cb7a, Lord of the Walking Pox: 801f48847f, Sorrowsyphon: 2a976e9585, Talisman of Burgeoning: c44de65489}
