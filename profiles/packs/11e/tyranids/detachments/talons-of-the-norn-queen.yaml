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
  digests: {Higher Imperatives: f0c9e43e13, Lesser Prey: 69504e8974, Catalytic Biofortification: 9da6ff1755, Tanglestrike Rounds: 4c60fc5140, Destabilising Predation: 2b22174d9d, Synaptoprescience: '9214809186'}
