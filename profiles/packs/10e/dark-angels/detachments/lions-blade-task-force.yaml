# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  In The Lion’s Claws: ['+2 to charge: own unit deathwing and if the target is in combat with the ravenwing']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Strength in Unity:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['-1 to be hit: melee and own unit ravenwing', '-1 to be wounded: melee and stronger and own unit deathwing']
  Strength in Unity (Ravenwing):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['-1 to be hit: melee and non-own unit ravenwing and if the enemy is in combat with the ravenwing']
  Strength in Unity (Deathwing):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['-1 to be wounded: melee and stronger and non-own unit deathwing and if the enemy is in combat with the deathwing']
  Illuminating Fire:
    source: stratagem
    cp: 1
    for: ravenwing/mounted/fly and ravenwing/mounted/vehicle
    friendly: ['+1 to wound: ranged and own unit deathwing and if the target is marked']
pack:
  name: Lion’s Blade Task Force
  enhancements:
    Calibanite Armaments:
      points: 15
      for: adeptus astartes
      rules:
        Calibanite Armaments:
          bearer: ['+1 damage: melee']
    Lord of the Hunt: {points: 15, for: ravenwing/mounted}
    Stalwart Champion: {points: 25, for: captain/chaplain/lieutenant}
    Fulgus Magna: {points: 20, for: deathwing/terminator/bladeguard ancient}
  digests: {In The Lion’s Claws: ce48f6792c, Armour of Contempt: c866efd126, Strength in Unity: 6cdc0af7bf, Illuminating Fire: 0394477d34, Overpowering Exaction: 09e9d682c9, Knights of Iron: 6f1041ed81, Inescapable Wrath: 35902b7f09, Calibanite Armaments: 66942dbdde, Lord of the Hunt: eda8500519, Stalwart Champion: 7f6f44fb84, Fulgus Magna: 94864f861d}
