# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Sump-smog Screen:
    source: stratagem
    cp: 1
    for: astra militarum and infantry and smoke
    unit: ['in cover: ranged']
pack:
  name: Designation Force
  points: 1
  tags: [recon]
  enhancements:
    Long-range Scout: {points: 10, for: astra militarum and scout sentinels, upgrade: true, up_to: 3}
    Recon Star: {points: 10, for: astra militarum and infantry and platoon, upgrade: true, up_to: 3}
