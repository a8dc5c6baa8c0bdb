# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Prioritised Efficiency (Hostile Acquisition): ['reroll charge: own unit leagues of votann and if it is on']
  Prioritised Efficiency (Hostile Acquisition and target on an objective): ['+1 to hit: own unit leagues of votann and if it is on and the target is on an objective', 'reroll charge: own unit leagues of votann and if it is on and the target is on an objective']
  Prioritised Efficiency (Fortify Takeover): ['-1 to be wounded: stronger and own unit leagues of votann and non-own unit vehicle and if it is on', 'gains keyword fortify takeover: if it is on']
  Prioritised Efficiency (Fortify Takeover and on an objective): ['+1 to hit: own unit leagues of votann and if it is on and the unit holds an objective', '-1 to be wounded: stronger and own unit leagues of votann and non-own unit vehicle and if it is on and the unit holds an objective', 'gains keyword fortify takeover: if it is on and the unit holds an objective']
pack:
  name: Leagues of Votann
  date: '2026-05-20'
  aliases: [Votann]
  digests:
    Prioritised Efficiency: 0786ef0ffb
