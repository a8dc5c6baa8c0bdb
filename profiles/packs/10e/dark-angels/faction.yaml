# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
pack:
  name: Dark Angels
  date: '2026-05-20'
  parent: Adeptus Astartes
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Oath of Moment: b43bc70803
    Space Marine Chapters: a138e2d6d1
    The Unforgiven: 69bb6a34ad
    The Ravenwing: ce38f1f68d
    The Deathwing: 40b03a6d12
