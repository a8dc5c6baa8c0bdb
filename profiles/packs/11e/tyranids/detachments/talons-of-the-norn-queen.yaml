# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Lesser Prey:
    source: stratagem
    cp: 1
    for: norn assimilator/norn emissary
    unit: ['+2 strength: melee']
  Catalytic Biofortification:
    source: stratagem
    cp: 1
    for: norn assimilator
    unit: ['feel no pain 4+: mortal wounds']
pack:
  name: Talons of the Norn Queen
  points: 1
  enhancements:
    Destabilising Predation:
      points: 20
      for: norn emissary
      upgrade: true
      up_to: 3
      rules:
        Destabilising Predation: ['anti-character 2+: ranged']
    Synaptoprescience:
      points: 30
      for: norn assimilator
      upgrade: true
      up_to: 3
      rules:
        Synaptoprescience: [invulnerable 4+]
