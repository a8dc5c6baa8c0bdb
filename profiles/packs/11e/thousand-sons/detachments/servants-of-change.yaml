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
  digests: {All-seeing Mutant Hordes: 622560a66c, The Land Writhes: 6e6cd94094, Prismatic Displacement: eb8588dc6f, Temporal Instability: 2fb5f7b63a, Thicket of Bladed Bone: a6fc28c5a5, Unravelled Fates: 13779e6783}
