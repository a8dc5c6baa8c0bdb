# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Insensate Bloodthirst:
    source: stratagem
    cp: 1
    for: war dog
    unit: ['feel no pain 5+: melee']
  Stalking Focus:
    source: stratagem
    cp: 1
    for: war dog
    turn: opponents
    unit: ['-1 ap taken: ranged']
pack:
  name: Hunting Warpack
  points: 1
  enhancements:
    Snarling Rivalry:
      points: 10
      for: executioner
      upgrade: true
      up_to: 3
      rules:
        Snarling Rivalry: ['ignores cover: ranged']
    Soul-spoor Auspicator:
      points: 15
      for: huntsman
      upgrade: true
      up_to: 3
      rules:
        Soul-spoor Auspicator: ['+6 range: ranged']
  digests: {Scenting Fear: 21e78cb24e, Insensate Bloodthirst: b2b85aae7d, Leash of the Masters: b8d0034622, Stalking Focus: 0ff3a9e0dd, Snarling Rivalry: db1a5250b4, Soul-spoor Auspicator: d6fb0a9365}
