# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Domination Fire:
    source: stratagem
    cp: 1
    for: adeptus astartes
    enemy: [-1 to hit]
pack:
  name: Tactical Brethren
  points: 1
  tags: [doctrines]
  enhancements:
    Laurels of Vigilance: {points: 10, for: adeptus astartes}
    Tactical Insight: {points: 15, for: captain}
