# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Vanguard Ambushers: ['reroll wounds of 1: own unit phobos and if it is hidden']
  Strike from the Shadows:
    source: stratagem
    cp: 1
    for: phobos
    unit: ['+1 strength: if it is hidden', 'lethal hits: if it is hidden']
  Umbral Evasion:
    source: stratagem
    cp: 1
    for: phobos
    turn: opponents
    unit: ['-1 to be hit: ranged']
pack:
  name: Phobos Shock Force
  points: 1
  enhancements:
    Venator Omni-auspex:
      points: 15
      for: phobos
      rules:
        Venator Omni-auspex: ['reroll wounds of 1: if the target is hidden']
        Venator Omni-auspex (Assault doctrine): []
    Seal of Shrouding: {points: 15, for: phobos}
