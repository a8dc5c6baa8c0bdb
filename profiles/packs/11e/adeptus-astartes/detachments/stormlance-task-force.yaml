# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Hurtling Targets:
    source: stratagem
    cp: 1
    for: adeptus astartes and mounted/speeder
    turn: opponents
    unit: ['-1 to be hit: ranged']
pack:
  name: Stormlance Task Force
  points: 1
  enhancements:
    Auspex Triangulation Shrines: {points: 10, for: adeptus astartes and speeder, upgrade: true, up_to: 3}
    Supercharged Engines: {points: 10, for: adeptus astartes and mounted, upgrade: true, up_to: 3}
