# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Martial Perfection:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: ['reroll hits: melee']
  Unshakeable Opponents:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: [ignore hit modifiers, ignore wound modifiers]
  Protection of the Dark Prince:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: [feel no pain 6+, 'feel no pain 4+: mortal wounds']
  Armour of Abhorrence:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: [-1 ap taken]
pack:
  name: Coterie of the Conceited
  points: 3
  enhancements:
    Pledge of Unholy Fortune:
      points: 30
      rules:
        Pledge of Unholy Fortune: []
    Pledge of Mortal Pain:
      points: 15
      for: emperor's children
      rules:
        Pledge of Mortal Pain: ['3 mortal wounds: ranged and within 12 and if the target fails its test']
    Pledge to Eternal Servitude: {points: 25, for: emperor's children}
    Pledge of Dark Glory: {points: 25, for: emperor's children}
    Pledge of Eternal Servitude: {points: 25, for: emperor's children}
