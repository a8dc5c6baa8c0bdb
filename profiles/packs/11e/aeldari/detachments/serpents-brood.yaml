# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Boons of the Brood: ['sustained hits 1: own harlequins and own mounted/own vehicle', 'sustained hits 1: own unit harlequins and if it disembarked']
pack:
  name: Serpent's Brood
  points: 2
  tags: [acrobatic]
  enhancements:
    Weavers' Wail:
      points: 20
      for: troupe master
      rules:
        Weavers' Wail:
          bearer: ['+3 strength: melee', '+1 attacks: melee']
    Key of Ghosts: {points: 20, for: harlequins and non-solitaire}
    Fanged Leer: {points: 10, for: death jester}
    Shedskin Raiment: {points: 25, for: shadowseer}
