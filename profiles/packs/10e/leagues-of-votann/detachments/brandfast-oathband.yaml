# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Mobile Sensor Relays:
    friendly: ['sustained hits 1: ranged and own unit leagues of votann and own unit infantry']
  Illuminated Priority:
    source: stratagem
    cp: 1
    for: leagues of votann and vehicle
    friendly: ['reroll hits of 1: ranged and own leagues of votann and own infantry and if the target is marked and was hit earlier']
pack:
  name: Brandfast Oathband
  enhancements:
    Tactical Alchemy: {points: 10, for: kâhl}
    Trivärg Cyber Implant:
      points: 40
      for: leagues of votann
      rules:
        Trivärg Cyber Implant: ['sustained hits 2: ranged and if it disembarked or yield points are spent']
    Precursive Judgement:
      points: 15
      for: kâhl
      rules:
        Precursive Judgement: ['overwatch hits 5+: if a transport is near']
    Signature Restoration:
      points: 5
      for: iron master
      rules:
        Signature Restoration:
          friendly: ['regain 1 wound: own unit vehicle/own unit exoframe/own unit ironkin steeljacks']
  digests: {Mobile Sensor Relays: 5435dd2eb9, Bastion Running: 645fbf7299, Secure Positions: 91a86ebd53, Inexorable Efficiency: 21f893be2e, Opportunistic Escalation: 92544dd0a2, Vengeance Flare: 206a1c2b6a, Illuminated Priority: 37177c1da6, Tactical Alchemy: 117a9c9024, Trivärg Cyber Implant: 316dd9c82c, Precursive Judgement: 5e4ddc7abd, Signature Restoration: 3f30ddcc0a}
