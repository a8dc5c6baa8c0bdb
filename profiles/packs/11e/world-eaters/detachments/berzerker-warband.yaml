# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Relentless Rage: ['+1 attacks: melee and own unit world eaters']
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
  points: 2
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
    Battle-lust:
      points: 20
      for: world eaters
      rules:
        Battle-lust: [reroll charge, '+1 to charge: if unbridled bloodlust is on']
    Favoured of Khorne: {points: 20, for: world eaters}
  digests: {Blood Offering: 21c2a90d1c, Skulls for the Skull Throne!: b51135da76, Apoplectic Frenzy: 0533c8e3d8, Berzerker’s Wrath: 493eb3da5a, Favoured of Khorne: e5c57e3e11}
