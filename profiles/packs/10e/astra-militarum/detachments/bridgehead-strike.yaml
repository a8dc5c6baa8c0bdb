# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Only The Best: ['reroll hits of 1: ranged and own astra militarum and own infantry']
  Fire Zone Purge: []
  Firing Hot:
    source: stratagem
    cp: 2
  On My Position:
    source: stratagem
    cp: 1
    for: regiment and infantry
    unit: [D6 mortal wounds on 2+]
  Servo-Designators:
    source: stratagem
    cp: 1
    for: astra militarum and infantry
    friendly: ['ignores cover: ranged and if the target is marked']
pack:
  name: Bridgehead Strike
  enhancements:
    Bombast-class Vox-array: {points: 35, for: militarum tempestus officer}
    Priority-drop Beacon: {points: 30, for: militarum tempestus officer}
    Shroud Projector: {points: 15, for: militarum tempestus officer}
    Advance Augury: {points: 15, for: infantry and officer}
  digests: {Only The Best: 0373485859, Fire Zone Purge: d21f574448, Bellicosa Drop: 50e566ecc9, Firing Hot: 613e611c4e, Aerial Extraction: 2cda29229d, On My Position: 080f7b6384, Servo-Designators: 699ad6c6b9, Fire And Relocate: a646d85d26, Bombast-class Vox-array: c293f6fa96, Priority-drop Beacon: 47a8627dfe, Shroud Projector: '8351483973', Advance Augury: d6c7472ea8}
