# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
weapons:
  Emperor's Light: {range: melee, A: 3, WS: 2+, S: 5, AP: -2, D: 2, abilities: [extra attacks]}
rules:
  Martial Mastery (Sustained hits 1):
    for: adeptus custodes
    free_choice: unit
    unit: ['sustained hits 1: melee and if chosen']
  Martial Mastery (Lethal hits):
    for: adeptus custodes
    free_choice: unit
    unit: ['lethal hits: melee and if chosen']
  In Auramite Clad:
    source: stratagem
    cp: 1
    for: adeptus custodes and non-custodian wardens
    unit: [-1 ap taken]
  Prime Target:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: ['reroll one hit: ranged', 'reroll one wound: ranged', 'reroll one damage: ranged']
  Shield of Honour:
    source: stratagem
    cp: 1
    for: adeptus custodes and infantry/mounted
    enemy: ['-1 to hit: melee and if it strikes another unit', '-1 to wound: melee and if it strikes another unit']
  Unlimited Endurance:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: ['assault: ranged']
pack:
  name: Guardians of the Throne
  points: 3
  enhancements:
    Bane of Abominations:
      points: 20
      for: adeptus custodes
      rules:
        Bane of Abominations:
          bearer: ['+1 to wound: character/monster/vehicle']
    Eagle's Eye:
      points: 30
      for: adeptus custodes
      rules:
        Eagle's Eye:
          bearer: [+1 wounds, 'invulnerable 3+: if used']
    Emperor's Light: {points: 15, for: adeptus custodes, weapons: [Emperor's Light]}
    Castellan's Mark: {points: 25, for: adeptus custodes}
