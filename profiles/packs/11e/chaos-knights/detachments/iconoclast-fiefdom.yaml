# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Avenge the Masters!:
    source: stratagem
    cp: 1
    for: chaos
    friendly: ['lethal hits: own unit damned and if the target is marked and destroyed a friendly unit']
  Dark Sacrifice:
    source: stratagem
    cp: 1
    for: damned and non-accursed cultists
    friendly: ['heal D3+3 wounds: own chaos knights']
pack:
  name: Iconoclast Fiefdom
  points: 1
  enhancements:
    Cruel Lashmaster: {points: 25, for: chaos knights}
    Iconoclast Idol: {points: 20, for: chaos knights}
  digests: {Wretched Thralls: e9cc37b9f3, Avenge the Masters!: 5fd972bacc, Coursing Thralls: dde1439eb2, Dark Sacrifice: a62a323082, Iconoclast Idol: c86d7d1804, Cruel Lashmaster: 72e6cd5478}
