# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Vanguard Ambushers: ['reroll wounds of 1: own unit phobos and if it is hidden']
  Strike from the Shadows:
    source: stratagem
    cp: 1
    for: phobos
    unit: [+1 strength, lethal hits]
  Umbral Evasion:
    source: stratagem
    cp: 1
    for: phobos
    unit: ['-1 to be hit: ranged']
pack:
  name: Phobos Shock Force
  enhancements:
    Venator Omni-auspex:
      rules:
        Venator Omni-auspex:
          for: phobos
          unit: ['reroll wounds of 1: if the target is hidden']
        Venator Omni-auspex (Assault doctrine): []
