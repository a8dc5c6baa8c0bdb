# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Codex Fire-patterns: ['rapid fire at full range: ranged and own unit tacticus']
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
  Point-blank Brutality:
    source: stratagem
    cp: 1
    for: tacticus
    unit: ['pistol: ranged and engaged and non-weapon with blast', 'ignores cover: ranged and engaged and non-weapon with blast']
pack:
  name: Tacticus Firestorm Force
  points: 1
  enhancements:
    Cyber-familiar: {points: 15, for: tacticus}
    Tempered in Battle: {points: 10, for: tacticus}
