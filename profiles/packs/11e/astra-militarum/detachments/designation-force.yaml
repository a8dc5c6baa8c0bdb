# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Sump-smog Screen:
    source: stratagem
    cp: 1
    for: astra militarum and infantry and smoke
    turn: opponents
    unit: ['in cover: ranged']
pack:
  name: Designation Force
  points: 1
  tags: [recon]
  enhancements:
    Long-range Scout: {points: 10, for: astra militarum and scout sentinels, upgrade: true, up_to: 3}
    Recon Star: {points: 10, for: astra militarum and infantry and platoon, upgrade: true, up_to: 3}
  digests: {Designated Targets: d4898c8ccb, Sump-smog Screen: d78a2c52a1, Close-range Detection: 37a9543360, Triggered Alerts: 940af671d4, Long-range Scout: 243eb0ab7c, Recon Star: 4c7670314d}
