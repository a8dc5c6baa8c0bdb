# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Defect Scrutiny:
    source: stratagem
    cp: 1
    for: adeptus mechanicus
    unit: ['ignores cover: ranged and if the target is marked and a spotter is near it']
pack:
  name: Cohort Acquisitus
  points: 1
  enhancements:
    Explorator Dispensation: {points: 20, for: adeptus mechanicus and skitarii marshal}
    Stealth-screened Cybercanids:
      points: 15
      for: adeptus mechanicus and serberys raiders
      upgrade: true
      up_to: 3
      rules:
        Stealth-screened Cybercanids: [lone operative 15]
  digests: {Noospheric Recon: a80900fdf1, Repolarised Augurs: c0c9e4fc8b, Clandestine Reposition: 9412ee286e, Defect Scrutiny: 68578602ae, Stealth-screened Cybercanids: 7f4a01d4f8, Explorator Dispensation: adf871a8c9}
