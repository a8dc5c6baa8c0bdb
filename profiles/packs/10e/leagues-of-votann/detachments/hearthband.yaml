# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Methodical Annihilation: ['reroll wounds of 1: melee/engaged and own leagues of votann', 'reroll wounds of 1: ranged and non-engaged and own leagues of votann and if the target is the closest', '+1 ap: melee/engaged and own unit kâhl/own unit einhyr hearthguard/own unit ûthar the destined', '+1 ap: ranged and non-engaged and own unit kâhl/own unit einhyr hearthguard/own unit ûthar the destined and if the target is the closest']
  Brëkkeknots:
    source: stratagem
    cp: 1
    for: kâhl/ûthar the destined/einhyr hearthguard
    unit: [invulnerable 4+]
  Fury of the Hearth:
    source: stratagem
    cp: 1
    for: einhyr hearthguard
    unit: ['+1 strength: ranged']
  Fury of the Hearth (Yield points are spent):
    source: stratagem
    cp: 1
    for: einhyr hearthguard
    unit: ['sustained hits 1: ranged and if yield points are spent']
  Superior Craftsmanship:
    source: stratagem
    cp: 2
    for: leagues of votann
    unit: ['+1 damage: melee and monster/vehicle']
pack:
  name: Hearthband
  enhancements:
    Bastion Shield:
      points: 25
      for: leagues of votann
      rules:
        Bastion Shield: ['-1 ap taken: ranged and within 12', '-1 ap taken: ranged and within 18 and non-within 12 and if a point is spent']
    Quake Multigenerator:
      points: 15
      for: kâhl
      rules:
        Quake Multigenerator:
          enemy: ['-1 to hit: non-own unit titanic']
    Ironskein:
      points: 10
      for: leagues of votann
      rules:
        Ironskein:
          bearer: [+2 wounds]
    High Kâhl:
      points: 30
      for: kâhl
      rules:
        High Kâhl: [fight on death 4+]
  digests: {Methodical Annihilation: f4f591c077, Brëkkeknots: 8e56e741f9, Fury of the Hearth: 130f857f5d, Superior Craftsmanship: b22d2be2ee, Sure of Purpose: a860b093ec, Unyielding Aggression: 6d8cbf5925, Materialisation Matrices: f600ff5f8c, Bastion Shield: ae8b891c27, Quake Multigenerator: 5f32eefd00, Ironskein: e244fd9cd3, High Kâhl: 0509b5c0c7}
