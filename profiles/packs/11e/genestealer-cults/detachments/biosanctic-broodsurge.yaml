# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Hypermorphic Fury: ['+1 to charge: own unit aberrants/own unit biophagus/own unit purestrain genestealers', '+1 attacks: melee and charged and own unit aberrants/own unit biophagus/own unit purestrain genestealers']
  Gene-twisted Muscle:
    source: stratagem
    cp: 1
    for: aberrants/biophagus/purestrain genestealers
    unit: ['+1 to wound: melee and monster/vehicle']
  Stimulated Bio-surge:
    source: stratagem
    cp: 1
    for: aberrants/biophagus/purestrain genestealers
    unit: [+2 to charge]
  Bio-horror Revelation:
    source: stratagem
    cp: 1
    for: aberrants/biophagus/purestrain genestealers
    turn: opponents
    unit: ['-1 to be hit: ranged and within 9 and if the enemy fails its test']
  Saintly Paroxysm:
    source: stratagem
    cp: 1
    for: genestealer cults and character
    unit: ['D3 mortal wounds on 2+: melee and non-own unit abominant/own unit patriarch and if the target destroyed that model', '2D3 mortal wounds on 2+: melee and own unit abominant/own unit patriarch and if the target destroyed that model']
pack:
  name: Biosanctic Broodsurge
  points: 2
  enhancements:
    Biomorph Adaptation:
      points: 25
      for: abominant/patriarch
      rules:
        Biomorph Adaptation:
          bearer: ['+1 ap: melee', '+1 damage: melee']
    Predatory Instincts: {points: 20, for: abominant/biophagus/patriarch}
    Mutagenic Regeneration:
      points: 10
      for: abominant/patriarch/biophagus
      rules:
        Mutagenic Regeneration: [regain 1 wound]
    Alien Majesty: {points: 15, for: abominant/patriarch/biophagus}
  digests: {Hypermorphic Fury: 244b4f243e, Gene-twisted Muscle: 4460fbfd01, Hyper-metabolic Vigour: 24ca2cb737, Stimulated Bio-surge: 591d5c7d01, Saintly Paroxysm: d0ca3157e6, Evasive Vanguard: 28319d217c, Bio-horror Revelation: fcc88601a1, Predatory Instincts: 54ffd70069, Biomorph Adaptation: 2aab955416, Mutagenic Regeneration: 36a4b791f1, Alien Majesty: 2f84a0de73}
