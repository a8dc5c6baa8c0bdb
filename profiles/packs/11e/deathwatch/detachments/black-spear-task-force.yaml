# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
weapons:
  The Thief of Secrets: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2}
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
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
pack:
  name: Black Spear Task Force
  points: 3
  enhancements:
    The Thief of Secrets: {points: 10, for: watch master/captain, weapons: [The Thief of Secrets]}
    Osseus Key:
      points: 20
      for: watch master/techmarine
      rules:
        Osseus Key:
          enemy: ['-1 attacks: own unit vehicle']
    Beacon Angelis: {points: 25, for: adeptus astartes}
    The Tome of Ectoclades: {points: 15, for: watch master/captain}
