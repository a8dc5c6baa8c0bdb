# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Mission Tactics (Furor):
    for: adeptus astartes
    unit: ['sustained hits 1: if chosen']
  Mission Tactics (Malleus):
    for: adeptus astartes
    unit: ['lethal hits: if chosen']
  Mission Tactics (Purgatus):
    for: adeptus astartes
    unit: ['precision: critical hit and if chosen']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Hellfire Rounds:
    source: stratagem
    cp: 1
    for: kill team
    unit: ['anti-infantry 2+: ranged and non-weapon with devastating wounds', 'anti-monster 5+: ranged and non-weapon with devastating wounds']
  Kraken Rounds:
    source: stratagem
    cp: 1
    for: kill team
    unit: ['+1 ap: ranged', '+6 range: ranged']
  Dragonfire Rounds:
    source: stratagem
    cp: 1
    for: kill team
    unit: ['assault: ranged', 'ignores cover: ranged']
pack:
  name: Black Spear Task Force
  enhancements:
    Thief of Secrets:
      points: 25
      for: adeptus astartes
      rules:
        Thief of Secrets:
          bearer: ['+1 strength: melee', '+1 damage: melee', '+1 ap: melee']
        Thief of Secrets (After a kill):
          bearer: ['+1 strength: melee and if it has slain a model', '+1 damage: melee and if it has slain a model', '+1 ap: melee and if it has slain a model']
    Osseus Key:
      points: 15
      for: watch master/techmarine
      rules:
        Osseus Key:
          enemy: ['-1 to hit: ranged and own unit vehicle and non-own unit titanic and if the enemy passes its test']
    Beacon Angelis: {points: 25, for: adeptus astartes}
    The Tome of Ectoclades: {points: 30, for: watch master/captain}
  digests: {Mission Tactics: ac1cba4ad5, Armour of Contempt: 31756d1069, Adaptive Tactics: 73b6944c33, Site-to-Site Teleportation: 7c6f023e49, Hellfire Rounds: 48705d739d, Kraken Rounds: 0faa75f17f, Dragonfire Rounds: a38434cd62, Thief of Secrets: fea74c1ab1, Osseus Key: 82e51520bc, Beacon Angelis: 211eb004c5, The Tome of Ectoclades: 1505e74fa7}
