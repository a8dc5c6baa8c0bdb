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
    unit: ['-1 to be hit: ranged and within 9 and if the enemy fails its test']
  Saintly Paroxysm:
    source: stratagem
    cp: 1
    for: genestealer cults and character
    unit: ['D3 mortal wounds on 2+: melee and non-own unit abominant/own unit patriarch', '2D3 mortal wounds on 2+: melee and own unit abominant/own unit patriarch']
pack:
  name: Biosanctic Broodsurge
  points: 2
  tags: [purestrain]
  enhancements:
    Biomorph Adaptation:
      points: 25
      for: abominant/patriarch
      rules:
        Biomorph Adaptation:
          bearer: ['+1 ap: melee', '+1 damage: melee']
    Predatory Instincts: {points: 20, for: abominant/biophagus/patriarch}
    Mutagenic Regeneration: {points: 10, for: abominant/patriarch/biophagus}
    Alien Majesty: {points: 15, for: abominant/patriarch/biophagus}
