# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: 40kdc-data, Game Datacards
pack:
  name: Agents of the Imperium
  date: '2026-07-23'
  aliases: [Imperial Agents]
  allies: [Imperial Knights]
  digests:
    Assigned Agents: 79b7ea3432
