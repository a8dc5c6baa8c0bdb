# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Vowed Target: ['+1 to wound: own unit deathwing and own unit infantry and if the target is on the chosen objective']
  Wrath of the Lion:
    source: stratagem
    cp: 1
    for: deathwing
    unit: ['1 mortal wound on 3+ per model up to 6: melee and charged']
  Duty unto Death:
    source: stratagem
    cp: 1
    for: deathwing
    unit: [fight on death 4+]
  Duty unto Death (Vowed objective):
    source: stratagem
    cp: 1
    for: deathwing
    unit: ['fight on death 3+: if the enemy is on the vowed objective']
pack:
  name: Inner Circle Task Force
  points: 1
  enhancements:
    Champion of the Deathwing:
      points: 20
      for: deathwing
      rules:
        Champion of the Deathwing: ['sustained hits 1: if the target is on the chosen objective']
    Singular Will: {points: 20, for: deathwing}
