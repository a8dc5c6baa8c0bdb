# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Autoreactive Camouflage:
    source: stratagem
    cp: 1
    for: pathfinder team/stealth
    turn: opponents
    unit: ['+1 to save: ranged']
pack:
  name: Advanced Acquisition Cadre
  points: 1
  enhancements:
    Negation Emitters: {points: 15, for: stealth battlesuits and t'au empire, upgrade: true, up_to: 3}
    Unmasking Suite: {points: 15, for: ghostkeel/pathfinder team/stealth battlesuits, upgrade: true, up_to: 3}
  digests: {expert fieldcraft: ec13fceae3, Marker Beacon: e266d88c31, Microdrone Support: 4814c54941, Autoreactive Camouflage: bc3fee5a9f, Negation Emitters: e5576fd288, Unmasking Suite: 9a84003aba}
