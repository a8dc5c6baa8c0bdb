# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
pack:
  name: Genestealer Cults
  date: '2026-11-23'
  aliases: [GSC]
  allies: [Astra Militarum, Tyranids]
  digests:
    Cult Ambush: 0ff60c8250
