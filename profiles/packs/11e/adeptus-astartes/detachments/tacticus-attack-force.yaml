# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Relentless Assault (Sustained Hits):
    source: stratagem
    cp: 1
    for: tacticus
    unit: ['sustained hits 1: non-monster/vehicle']
  Relentless Assault (Lethal Hits):
    source: stratagem
    cp: 1
    for: tacticus
    unit: ['lethal hits: monster/vehicle']
  Transhuman Swiftness:
    source: stratagem
    cp: 1
    for: tacticus
    unit: ['fights first: if it is on an objective']
pack:
  name: Tacticus Attack Force
  points: 1
  enhancements:
    Martial Paragon:
      points: 10
      for: tacticus
      rules:
        Martial Paragon: [reroll one hit, reroll one wound]
    Spearpoint War Leader: {points: 15, for: tacticus}
