# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Mortis Snares:
    source: stratagem
    cp: 1
    for: phobos/scout squad
    unit: ['D6 mortal wounds on 2+: if the target moved onto the objective']
  Strike from the Shadows:
    source: stratagem
    cp: 1
    for: phobos
    unit: ['+1 strength: if it is hidden', 'lethal hits: if it is hidden']
pack:
  name: Phobos Shadow Force
  points: 1
  enhancements:
    Venator Omni-auspex:
      points: 15
      for: phobos
      rules:
        Venator Omni-auspex: ['reroll wounds of 1: if the target is hidden']
        Venator Omni-auspex (Assault doctrine): []
    Execute and Redeploy: {points: 25, for: phobos}
