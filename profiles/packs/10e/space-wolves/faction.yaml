# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Oath of Moment:
    for: adeptus astartes
    unit: ['reroll hits: if the target is the oath of moment target']
pack:
  name: Space Wolves
  date: '2026-05-20'
  parent: Adeptus Astartes
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Oath of Moment: 40cc2d84c7
    Curse of the Wulfen: c0a4347fd5
    Sagas: dea4e9807d
    Sons of Russ: 0f69e1c404
