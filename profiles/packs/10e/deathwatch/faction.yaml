# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Kill Teams:
    for: kill team
    unit: [commonest toughness]
  Oath of Moment:
    for: adeptus astartes
    unit: ['reroll hits: if the target is the oath of moment target']
pack:
  name: Deathwatch
  date: '2026-05-20'
  parent: Adeptus Astartes
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Kill Teams: 5212ca3840
    Oath of Moment: b1db1f541a
    Space Marine Chapters: a138e2d6d1
