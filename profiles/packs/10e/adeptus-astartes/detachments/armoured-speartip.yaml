# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Purgation Doctrine:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 to hit: ranged']
  Purgation Doctrine (Disembarked):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 to wound: ranged and if it disembarked from a heavy transport']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
pack:
  name: Armoured Speartip
  enhancements:
    Liberator: {points: 15, for: adeptus astartes}
    Tip of the Spear: {points: 40, for: adeptus astartes}
    Shock Deployment:
      points: 20
      for: adeptus astartes/gravis and terminator/gravis
      rules:
        Shock Deployment: ['sustained hits 1: ranged and if it disembarked']
    Armoured Commander: {points: 25, for: adeptus astartes}
  digests: {Rapid Deployment: 4179127bbb, Purgation Doctrine: 5be244f80e, Machine Wrath: 1d3e328f12, Armour of Contempt: 2e2a4b9cf7, Ceramite Sledgehammer: 0f5dc7d781, Advanced Deployment: 5ab0e472c1, Rapid Embarkation: cf7291f931, Liberator: 61d59d2a00, Tip of the Spear: 300629fdfe, Shock Deployment: 97ffb23968, Armoured Commander: 70673011b1}
