# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Dakka! Dakka! Dakka!: ['assault: ranged and own orks and own infantry/own walker', 'sustained hits 1: ranged and own orks and own infantry/own walker and own unit waaagh', 'sustained hits 1: ranged and own orks and own infantry/own walker and if the waaagh is on']
  Orks Is Still Orks:
    source: stratagem
    cp: 1
    for: orks
    unit: ['reroll wounds of 1: melee']
  Orks Is Still Orks (Target on an objective):
    source: stratagem
    cp: 1
    for: orks
    unit: ['reroll wounds: melee and if the target is on an objective']
  Long, Uncontrolled Bursts:
    source: stratagem
    cp: 1
    for: orks
    unit: ['ignores cover: ranged']
  Huge Show-offs:
    source: stratagem
    cp: 1
    for: orks and walker and non-killa kans
    unit: [+1 to hit]
  Speshul Shells:
    source: stratagem
    cp: 1
    for: orks
    unit: ['+1 ap: ranged and within 18 and if the target is the closest']
pack:
  name: More Dakka!
  enhancements:
    Da Gobshot Thunderbuss:
      points: 15
      for: orks
      rules:
        Da Gobshot Thunderbuss:
          bearer: ['devastating wounds: ranged', 'hazardous: ranged']
    Dead Shiny Shootas:
      points: 35
      for: orks
      rules:
        Dead Shiny Shootas: ['rapid fire 1: ranged']
    Targetin’ Squigs:
      points: 15
      for: orks
      rules:
        Targetin’ Squigs: ['+1 to hit: ranged']
    Zog Off and Eat Dakka!: {points: 10, for: orks}
  digests: {Dakka! Dakka! Dakka!: e733076a40, Orks Is Still Orks: d1ed16b680, 'Long, Uncontrolled Bursts': 3e267a6245, Huge Show-offs: a27bd19c6e, 'Get Stuck In, Ladz!': 509aec25a7, 'Call Dat Dakka?': 5f62f26cac, Speshul Shells: 82fad2c8d9, Da Gobshot Thunderbuss: 133dddf3a8, Dead Shiny Shootas: ab706e1795, Targetin’ Squigs: cc5005077e, Zog Off and Eat Dakka!: 57f0a12a99}
