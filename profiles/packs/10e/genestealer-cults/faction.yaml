# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
pack:
  name: Genestealer Cults
  date: '2026-05-20'
  aliases: [GSC]
  allies: [Astra Militarum, Tyranids]
  digests:
    Cult Ambush: 17e14f8f7b
