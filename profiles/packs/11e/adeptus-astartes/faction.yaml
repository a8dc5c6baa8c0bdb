# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Combat Doctrines:
    for: adeptus astartes
    unit: ['assault: ranged and if the devastator doctrine is on']
pack:
  name: Adeptus Astartes
  date: '2026-11-23'
  chapters: [Crimson Fists, Imperial Fists, Iron Hands, Raven Guard, Salamanders, Ultramarines, White Scars]
  aliases: [Space Marines, Marines]
  allies: [Agents of the Imperium, Imperial Knights]
