# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
pack:
  name: Sanctified Orators
  points: 1
  enhancements:
    Hagiomnifex:
      points: 25
      for: adepta sororitas and character and non-penitent
      upgrade: true
      up_to: 3
      rules:
        Hagiomnifex (Psalm of Righteous Smiting): ['+1 strength: if chosen']
        Hagiomnifex (Chorus of Repudiation): ['-1 to be wounded: stronger and if chosen']
  digests: {Hymns of Battle: 2f9d3188b8, Hagiomnifex: 719b289aad}
