# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Acts of Faith: ['one roll is 6: if a miracle die of 6 is spent', 'one save is 6: if a miracle die of 6 is spent']
pack:
  name: Adepta Sororitas
  date: '2026-05-20'
  aliases: [Sisters of Battle, Sisters]
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Acts of Faith: e8984ad63f
