# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Mission Tactics (Furor): ['sustained hits 1: own unit kill team and if the devastator doctrine is on']
  Mission Tactics (Malleus): ['lethal hits: own unit kill team and if the tactical doctrine is on']
  Mission Tactics (Purgatus): ['precision: melee/within 9 and own unit kill team and if the assault doctrine is on']
  Kraken Rounds:
    source: stratagem
    cp: 1
    for: kill team
    unit: ['+6 range: ranged', '+1 strength: ranged']
  Hellfire Rounds:
    source: stratagem
    cp: 1
    for: kill team
    unit: ['critical wounds 4+: ranged and non-vehicle and non-weapon with devastating wounds']
  Dragonfire Rounds:
    source: stratagem
    cp: 1
    for: kill team
    unit: ['reroll wounds of 1: ranged', 'ignores cover: ranged']
pack:
  name: Deathwatch Support
  points: 1
  enhancements:
    Beacon Angelis: {points: 25, for: adeptus astartes}
