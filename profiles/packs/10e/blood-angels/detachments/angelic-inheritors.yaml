# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Legacy of the Angel (Carmine Wrath):
    for: adeptus astartes and character
    at_once: 2
    unit: ['reroll hits of 1: if chosen', 'reroll wounds of 1: if chosen']
  Legacy of the Angel (Their Appointed Hour):
    for: adeptus astartes and character
    at_once: 2
    unit: ['reroll charge: if chosen']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Focused Fury:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: melee', 'lance: melee and own unit character']
  Strike Now For Glory:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: ranged']
  In The Shadow Of Great Wings:
    source: stratagem
    cp: 1
    for: adeptus astartes and character
    turn: opponents
    unit: [lone operative 18]
pack:
  name: Angelic Inheritors
  enhancements:
    Prescient Flash: {points: 20, for: adeptus astartes}
    Troubling Visions: {points: 15, for: adeptus astartes}
    Blazing Icon: {points: 20, for: adeptus astartes and infantry}
    Ordained Sacrifice:
      points: 25
      for: adeptus astartes
      rules:
        Ordained Sacrifice:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
  digests: {Legacy of the Angel: fc6d3c06ef, Armour of Contempt: c866efd126, Focused Fury: e0ad030bc8, In The Shadow Of Great Wings: 97f8fc6354, Instant of Grace: 42ea212ea3, Strike Now For Glory: 222238afb1, Unto The Burning Skies: 70c3bb6568, Prescient Flash: d5dc13409d, Troubling Visions: 3b948b687a, Blazing Icon: 91e5e8d8b3, Ordained Sacrifice: 59809d045a}
