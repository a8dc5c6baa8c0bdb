# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Oath of Moment:
    for: adeptus astartes and non-black templars
    unit: ['reroll hits: if the target is the oath of moment target', '+1 to wound: non-own unit blood angels/own unit dark angels/own unit deathwatch/own unit space wolves and if the target is the oath of moment target']
pack:
  name: Adeptus Astartes
  date: '2026-05-20'
  chapters: [Crimson Fists, Imperial Fists, Iron Hands, Raven Guard, Salamanders, Ultramarines, White Scars]
  aliases: [Space Marines, Marines]
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Oath of Moment: b1db1f541a
    Space Marine Chapters: a138e2d6d1
