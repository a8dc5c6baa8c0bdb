# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Relentless Rage: ['+1 attacks: melee and charged and own unit world eaters', '+2 strength: melee and charged and own unit world eaters']
  Hack and Slash:
    source: stratagem
    cp: 1
    for: world eaters
    unit: ['+1 ap: melee and charged']
  Frenzied Resilience:
    source: stratagem
    cp: 2
    for: world eaters
    unit: ['-1 damage taken: melee and allocated']
  Skulls for the Skull Throne!:
    source: stratagem
    cp: 1
    for: world eaters
    unit: [one more mode of blessings of khorne]
pack:
  name: Berzerker Warband
  enhancements:
    Berzerker Glaive:
      points: 35
      for: world eaters
      rules:
        Berzerker Glaive:
          bearer: ['+1 attacks: melee and non-weapon with extra attacks', '+1 damage: melee and non-weapon with extra attacks']
    Helm of Brazen Ire:
      points: 30
      for: world eaters
      rules:
        Helm of Brazen Ire:
          bearer: ['-1 damage taken: allocated']
    Favoured of Khorne: {points: 15, for: world eaters}
    Battle-lust:
      points: 10
      for: world eaters
      rules:
        Battle-lust: [reroll charge, '+1 to charge: if unbridled bloodlust is on']
  digests: {Relentless Rage: 215d71e020, Hack and Slash: 78848f6d9f, Frenzied Resilience: 9859dc7cee, Blood Offering: 21c2a90d1c, Skulls for the Skull Throne!: b51135da76, Apoplectic Frenzy: 0533c8e3d8, Berzerker’s Wrath: f1f0761979, Berzerker Glaive: eed7950a19, Helm of Brazen Ire: 4cf3cb4fa0, Favoured of Khorne: e5c57e3e11, Battle-lust: 585c19af77}
