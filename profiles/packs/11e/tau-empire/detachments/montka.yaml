# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Killing Blow: ['assault: ranged and own t''au empire and if it is round one to three']
  Killing Blow (Guided): ['lethal hits: ranged and own t''au empire and if it is guided in round one to three']
  Combat Debarkation:
    source: stratagem
    cp: 1
    for: t'au empire and infantry
    unit: ['reroll wounds: ranged and if the target is the closest and it disembarked']
  Pinpoint Counter-offensive:
    source: stratagem
    cp: 1
    for: t'au empire and non-kroot
    friendly: ['reroll hits: own unit t''au empire and non-own unit kroot and if the target destroyed that unit']
  Pulse Onslaught:
    source: stratagem
    cp: 2
    for: t'au empire and infantry and non-kroot
    enemy: ['-2 to charge: non-own unit monster/own unit vehicle']
  Counterfire Defence Systems:
    source: stratagem
    cp: 2
    for: t'au empire
    turn: opponents
    unit: ['-1 damage taken: ranged and allocated']
  Focused Fire:
    source: stratagem
    cp: 1
    for: t'au empire
    unit: ['+1 ap: ranged and if the target is marked and it is round one to three']
pack:
  name: Mont'ka
  points: 3
  enhancements:
    Coordinated Exploitation:
      points: 30
      for: t'au empire and non-shaper
      rules:
        Coordinated Exploitation:
          friendly: ['sustained hits 1: ranged and if it is guided by the bearer''s unit']
    Exemplar of the Mont’ka: {points: 10, for: t'au empire and non-shaper}
    Strike Swiftly: {points: 45, for: t'au empire}
    Strategic Conqueror: {points: 15, for: t'au empire}
  digests: {Killing Blow: 74d728c407, Focused Fire: 1f08930455, Combat Debarkation: f50c8740d5, Pinpoint Counter-offensive: 3dd0f13cb8, Aggressive Mobility: 994327d931, Pulse Onslaught: 6fafe025ae, Counterfire Defence Systems: eb2fcef975, Exemplar of the Mont’ka: a8faf7b617, Strike Swiftly: 890931895b, Strategic Conqueror: 1bf63ccccd, Coordinated Exploitation: 8cf10c951b}
