# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Mindhunger: ['reroll hits of 1: own unit lictor/own unit neurolictor and character']
  Counterpredation:
    source: stratagem
    cp: 1
    for: deathleaper/lictor/neurolictor/von ryan's leapers
    unit: ['+1 strength: melee and if the target is hidden', '+1 ap: melee and if the target is hidden']
pack:
  name: Ambush Predators
  points: 1
  enhancements:
    Encircling Horrors: {points: 20, for: tyranids and neurolictor/lictor/von ryan's leapers, upgrade: true, up_to: 3}
    Cryptophotaic Camouflage: {points: 15, for: tyranids and von ryan's leapers, upgrade: true, up_to: 3}
  digests: {Mindhunger: f89e525a21, Counterpredation: 0e15d59376, Scanner Gheist: 97e3449458, Hypersensory Adaptations: b3d104049a, Cryptophotaic Camouflage: cc8aae883d, Encircling Horrors: 7cb3a50541}
