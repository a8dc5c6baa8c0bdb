# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Legacy of the Angel: []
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
pack:
  name: Angelic Inheritors
  enhancements:
    Prescient Flash: {points: 20, for: adeptus astartes}
    Troubling Visions: {points: 15, for: adeptus astartes}
    Blazing Icon: {points: 20, for: adeptus astartes and infantry}
    Ordained Sacrifice: {points: 25, for: adeptus astartes}
  digests: {Legacy of the Angel: fc6d3c06ef, Armour of Contempt: c866efd126, Focused Fury: e0ad030bc8, In The Shadow Of Great Wings: 97f8fc6354, Instant of Grace: 42ea212ea3, Strike Now For Glory: 222238afb1, Unto The Burning Skies: 70c3bb6568, Prescient Flash: d5dc13409d, Troubling Visions: 3b948b687a, Blazing Icon: 91e5e8d8b3, Ordained Sacrifice: 59809d045a}
