# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Code Chivalric (Martial valour): ['reroll one hit: if chosen', 'reroll one wound: if chosen']
  Code Chivalric (Eager for the challenge): ['+1 to charge: if chosen']
pack:
  name: Imperial Knights
  date: '2026-11-23'
  allies: [Adeptus Mechanicus, Agents of the Imperium]
  digests:
    Code Chivalric: e8950252a8
    Bondsman: 6cd57ea65e
    Super-heavy Walker: 48b8f04bb5
    Freeblades: 1f1870973f
