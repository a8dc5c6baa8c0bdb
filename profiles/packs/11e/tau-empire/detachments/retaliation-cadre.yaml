# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Bonded Heroes: ['+1 strength: ranged and own t''au empire and own battlesuit and within 12', '+1 ap: ranged and own t''au empire and own battlesuit and within 8']
  The Arro'kon Protocol:
    source: stratagem
    cp: 1
    for: t'au empire and battlesuit
    unit: ['sustained hits 1: ranged and enemy models 6+', 'sustained hits 2: ranged and enemy models 11+']
  Fail-safe Detonator:
    source: stratagem
    cp: 2
    for: battlesuit
    unit: [deadly demise without a roll]
  Grav-inhibitor Field:
    source: stratagem
    cp: 1
    for: battlesuit
    turn: opponents
    unit: ['1 mortal wound on 6 per enemy model: melee and non-charged']
  Stimm Injectors:
    source: stratagem
    cp: 1
    for: t'au empire and battlesuit
    unit: [feel no pain 6+]
  Fail-safe Detonator (Without Deadly Demise):
    source: stratagem
    cp: 2
    for: battlesuit
pack:
  name: Retaliation Cadre
  points: 3
  tags: [battlesuit]
  enhancements:
    Internal Grenade Racks:
      points: 20
      for: t'au empire and battlesuit
      rules:
        Internal Grenade Racks:
          bearer: [gains keyword grenades]
          unit: ['6x 1 mortal wound on 4+: if used']
    Prototype Weapon System:
      points: 15
      for: t'au empire and battlesuit
      rules:
        Prototype Weapon System (Lethal hits):
          free_choice: unit
          bearer: ['lethal hits: ranged and if chosen']
        Prototype Weapon System (Sustained hits 1):
          free_choice: unit
          bearer: ['sustained hits 1: ranged and if chosen']
    Puretide Engram Neurochip: {points: 15, for: t'au empire and battlesuit}
    Starflare Ignition System: {points: 20, for: t'au empire and battlesuit}
  digests: {Bonded Heroes: 9995b959a6, The Arro’kon Protocol: 541967b125, Fail-safe Detonator: 115c170f2a, The Torchstar Gambit: 57f8971c9a, Grav-inhibitor Field: dedbbdb46f, The Shortened Blade: 5d26bcbd6e, Stimm Injectors: 32ebacbf25, Puretide Engram Neurochip: 9c52ca15f5, Starflare Ignition System: d661a52177, Internal Grenade Racks: d037935f40, Prototype Weapon System: 6fcb3d5e52}
