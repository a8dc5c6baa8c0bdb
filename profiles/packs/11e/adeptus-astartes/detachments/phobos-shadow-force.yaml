# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Mortis Snares:
    source: stratagem
    cp: 1
    for: phobos/scout squad
    unit: [D6 mortal wounds on 2+]
  Strike from the Shadows:
    source: stratagem
    cp: 1
    for: phobos
    unit: [+1 strength, lethal hits]
pack:
  name: Phobos Shadow Force
  enhancements:
    Venator Omni-auspex:
      rules:
        Venator Omni-auspex:
          for: phobos
          unit: ['reroll wounds of 1: if the target is hidden']
        Venator Omni-auspex (Assault doctrine): []
