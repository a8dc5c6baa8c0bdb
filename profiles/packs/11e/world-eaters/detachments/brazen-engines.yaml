# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Apoplectic Clarity:
    source: stratagem
    cp: 1
    for: daemon and vehicle
    unit: [ignore hit modifiers, ignore wound modifiers]
pack:
  name: Brazen Engines
  points: 1
  enhancements:
    Talons of Butchery:
      points: 20
      for: maulerfiend
      upgrade: true
      up_to: 3
      rules:
        Talons of Butchery: ['cleave 2: weapon maulerfiend fists']
    Murder-forged Entity:
      points: 15
      for: world eaters and vehicle
      upgrade: true
      up_to: 3
      rules:
        Murder-forged Entity: [gains keyword daemon]
  digests: {Rampaging Terrors: 7fb62f74fe, Apoplectic Clarity: 0089748bc6, Goaded to Fury: b6c39027fc, Trail of Destruction: bde4d2023e, Murder-forged Entity: 559eabce1a, Talons of Butchery: 968ee201ce}
