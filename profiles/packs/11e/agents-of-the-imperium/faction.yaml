# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
pack:
  name: Agents of the Imperium
  date: '2026-11-23'
  aliases: [Imperial Agents]
  allies: [Imperial Knights]
  digests:
    Assigned Agents: 79b7ea3432
