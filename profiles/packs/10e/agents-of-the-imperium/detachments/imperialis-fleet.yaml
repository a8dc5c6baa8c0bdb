# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  At All Costs (Eliminate): ['+1 to hit: own agents of the imperium and if the target is marked']
  At All Costs (Acquire): ['invulnerable 5+: own unit agents of the imperium and if it is on the chosen objective']
  Close-quarters Barrage:
    source: stratagem
    cp: 1
    for: voidfarers
    unit: ['+1 strength: ranged and within 12', '+1 ap: ranged and within 12']
  Selfless Bodyguard:
    source: stratagem
    cp: 1
  Emperor's Will:
    source: stratagem
    cp: 1
    for: agents of the imperium
    unit: ['assault: ranged']
  Violent Acquisition:
    source: stratagem
    cp: 2
    for: agents of the imperium
    unit: ['sustained hits 1: if the target is on an objective', 'lance: if the target is on an objective', 'ignores cover: if the target is on an objective']
  Displacer Field:
    source: stratagem
    cp: 1
    for: agents of the imperium and character and non-officio assassinorum
    turn: opponents
    unit: ['invulnerable 4+: ranged']
pack:
  name: Imperialis Fleet
  enhancements:
    Digital Weapons:
      points: 10
      for: agents of the imperium
      rules:
        Digital Weapons: ['3x 1 precision mortal wound on 4+ when fighting: melee']
    Clandestine Operation: {points: 15, for: agents of the imperium}
    Fleetmaster: {points: 20, for: voidfarers}
    Combat Landers: {points: 10, for: voidfarers}
  digests: {At All Costs: 7ff58488b7, Close-quarters Barrage: d149f3c3f3, Masters of the Void: 47a7c2083f, Selfless Bodyguard: bcc61df9bf, Emperor’s Will: 0d954a1a52, Violent Acquisition: 51fe4384e2, Displacer Field: 5ab7a79424, Digital Weapons: b58d034f85, Clandestine Operation: 29dff0a17e, Fleetmaster: ee9011a388, Combat Landers: d9e921b0c0}
