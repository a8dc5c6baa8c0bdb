# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Ensorcelled Animus:
    unit: ['psychic: own unit sekhetar robots']
    friendly: ['+1 skill: melee and own unit sekhetar robots']
  Warp Fields:
    source: stratagem
    cp: 1
    for: sekhetar robots
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
pack:
  name: Sekhetar Cohort
  points: 1
  enhancements:
    Occulus Infernum:
      points: 20
      for: sorcerer/exalted sorcerer
      rules:
        Occulus Infernum:
          friendly: ['+1 skill: ranged and own unit sekhetar robots']
    Walking Rampart:
      points: 30
      for: sorcerer/exalted sorcerer
      rules:
        Walking Rampart:
          bearer: ['lone operative: if sekhetar robots are near']
          friendly: ['heal D3+1 wounds: own unit sekhetar robots']
  digests: {Ensorcelled Animus: e8db3e54ad, Ectoplasmic Extrusion: b38fe41344, Warp Fields: 49552893ed, Arcane Venting: bdc5f13296, Occulus Infernum: 921e18e891, Walking Rampart: a6e25a46da}
