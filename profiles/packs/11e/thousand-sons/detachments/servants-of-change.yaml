# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Prismatic Displacement:
    source: stratagem
    cp: 1
    for: infantry/mounted and mutant
    unit: ['assault: ranged']
pack:
  name: Servants of Change
  points: 1
  tags: [mutant]
  enhancements:
    Thicket of Bladed Bone:
      points: 10
      for: spawn
      upgrade: true
      up_to: 3
      rules:
        Thicket of Bladed Bone: ['+1 ap: melee', 'cleave 1: melee']
    Unravelled Fates: {points: 15, for: thousand sons and tzaangor shaman}
