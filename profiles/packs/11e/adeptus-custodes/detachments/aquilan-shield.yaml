# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Gilded Guardians: ['-1 to be wounded: ranged and stronger and own unit adeptus custodes and non-own unit monster/own unit vehicle and if it is on an objective']
  Favoured Ka'tah (Salvus): ['+6 range: ranged and non-overwatch and own unit adeptus custodes and non-own unit vehicle and if it uses salvus', '+6 range: ranged and non-overwatch and own unit walker and own unit adeptus custodes and if it uses salvus']
  Tip of the Talon:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: ['+1 strength: ranged and within 9']
pack:
  name: Aquilan Shield
  points: 1
  tags: [shield host]
  enhancements:
    Not a Shell Wasted:
      points: 10
      for: adeptus custodes and infantry
      rules:
        Not a Shell Wasted: ['+1 attacks: ranged']
    Pareldor's Caducatrix:
      points: 30
      for: adeptus custodes
      rules:
        Pareldor's Caducatrix:
          bearer: ['regain D3+3 wounds: if used']
