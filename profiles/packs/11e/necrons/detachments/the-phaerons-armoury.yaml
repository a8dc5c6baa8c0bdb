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
    Mortality Shroud: {points: 10, for: obelisk, upgrade: true, up_to: 3}
  digests: {Empowered Engines: 5b35f92296, Cosmic Storm: b101c3af2c, Subsurface Quantumweave: 540d0030a0, Particle Pulse: ea10abf615, Mortality Shroud (Aura): 145ee83d9e, Prelocational Optimiser: 8e5b1cb0f8}
