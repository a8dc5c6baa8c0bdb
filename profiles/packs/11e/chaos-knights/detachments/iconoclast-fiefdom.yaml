# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Avenge the Masters!:
    source: stratagem
    cp: 1
    for: chaos
    friendly: ['lethal hits: own unit damned and if the target is marked']
pack:
  name: Iconoclast Fiefdom
  points: 1
  enhancements:
    Cruel Lashmaster: {points: 25, for: chaos knights}
    Iconoclast Idol: {points: 20, for: chaos knights}
