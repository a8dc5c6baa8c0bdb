# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Indomitable Defence: ['-1 to be wounded: stronger and own unit gravis and if it is on an objective']
  Annihilating Force:
    source: stratagem
    cp: 1
    for: gravis
    unit: [lethal hits]
pack:
  name: Gravis Siege Force
  points: 1
  enhancements:
    Narthecis Gauntlet:
      points: 20
      for: apothecary biologis
      rules:
        Narthecis Gauntlet: [heal D3+1 wounds]
    Immovable Conquerors: {points: 15, for: gravis, upgrade: true, up_to: 3}
