# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Legacy of the Angel: ['reroll hits of 1: own unit blood angels and own unit character', 'reroll wounds of 1: own unit blood angels and own unit character']
  In the Shadow of Great Wings:
    source: stratagem
    cp: 1
    for: adeptus astartes and character
    turn: opponents
    unit: [stealth]
  Strike Now for Glory:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: ranged']
  Focused Fury:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: melee', 'lance: melee and own unit character']
pack:
  name: Angelic Inheritors
  points: 3
  enhancements:
    Unto Death:
      points: 15
      for: adeptus astartes
      rules:
        Unto Death: ['reroll charge: if used']
    Prescient Flash: {points: 25, for: adeptus astartes}
    Blazing Icon: {points: 20, for: adeptus astartes}
    Ordained Sacrifice:
      points: 25
      for: adeptus astartes
      rules:
        Ordained Sacrifice:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
