# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Daemonic Resistance:
    source: stratagem
    cp: 2
    for: world eaters and possessed
    unit: [-1 to be wounded]
  Immortal Fury:
    source: stratagem
    cp: 2
    for: world eaters and possessed
    unit: [fight on death]
  Daemonic Strength:
    source: stratagem
    cp: 1
    for: world eaters and possessed
    unit: ['+1 damage: melee and own unit eightbound and non-own unit exalted eightbound and non-monster/vehicle', '+1 damage: melee and own unit exalted eightbound and monster/vehicle']
pack:
  name: Possessed Slaughterband
  points: 2
  enhancements:
    Frenzied Focus:
      points: 20
      for: world eaters and daemon
      rules:
        Frenzied Focus: [critical hits 5+]
    Violent Demise:
      points: 10
      for: world eaters and daemon
      rules:
        Violent Demise:
          bearer: [deadly demise on 2+, deadly demise D3+1]
    Malicious Vigour: {points: 30, for: slaughterbound}
    Killing Clarity: {points: 15, for: world eaters and daemon}
  digests: {Brazen Fury: fd5fc82daa, Daemonic Strength: 8598cae837, Daemonic Resistance: bd4df7f7c8, Immortal Fury: a00fa3aef3, Rapid Manifestation: 29839a5688, Warp Stalkers: c4a3e8678b, Horrifying Violence: d7f4b12155, Malicious Vigour: 5e90a426e1, Killing Clarity: 9db1b214b5, Frenzied Focus: 2ad6fba28f, Violent Demise: f9c42e93a6}
