# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Cosmic Storm:
    source: stratagem
    cp: 1
    for: obelisk/tesseract vault
    unit: ['+1 ap: ranged and weapon tesla sphere']
  Subsurface Quantumweave:
    source: stratagem
    cp: 1
    for: necrons and titanic and fly
    unit: [-1 ap taken]
pack:
  name: The Phaeron's Armoury
  points: 1
  tags: [hypercrypt]
  enhancements:
    Prelocational Optimiser:
      points: 25
      for: necrons
      rules:
        Prelocational Optimiser (Lethal hits): ['lethal hits: ranged and if it has just arrived']
        Prelocational Optimiser (Sustained hits 1): ['sustained hits 1: ranged and if it has just arrived']
    Mortality Shroud (Aura): {points: 10, for: necrons and obelisk, upgrade: true, up_to: 3}
