# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Boons of the Brood: ['sustained hits 1: own harlequins and own mounted/own vehicle', 'sustained hits 1: own unit harlequins and if it disembarked']
pack:
  name: Serpent's Brood
  points: 2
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
  digests: {Boons of the Brood: a921520ec1, Fangs of the Brood: c291f8ac43, Venomous Wrath: 1810cd9074, Striking Stride: ea2b1ccdb9, Weaver’s Coils: 7b9d126b0a, Weaving Stride: cae0adfd23, Skyward Lunge: 5ada78d863, Key of Ghosts: cb2bc72e1e, Weavers' Wail: f63cd79f58, Fanged Leer: 77a92597d3, Shedskin Raiment: 14ffd8f30a}
