# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Dutiful Tenacity: ['-1 to be wounded: stronger and own unit adeptus astartes and own unit infantry/own unit mounted']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Lion’s Will:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['+1 to hit: non-own unit deathwing/own unit ravenwing/own unit vehicle and if it began the turn in combat']
  Relics of the Dark Age:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry/mounted
    unit: ['+2 strength: ranged']
  Tactical Mastery:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['assault: ranged']
pack:
  name: Wrath of the Rock
  enhancements:
    Tempered in Battle: {points: 10, for: adeptus astartes}
    Ancient Weapons:
      points: 25
      for: adeptus astartes
      rules:
        Ancient Weapons:
          bearer: ['+2 strength: melee', '+1 ap: melee', '+1 damage: melee']
    Deathwing Assault: {points: 15, for: deathwing/terminator/bladeguard ancient}
    Lord of the Ravenwing:
      points: 10
      for: ravenwing/mounted
      rules:
        Lord of the Ravenwing: [reroll charge]
  digests: {Dutiful Tenacity: 02846d289e, Armour of Contempt: c866efd126, Tactical Mastery: 90272e754e, Inescapable Justice: ced4b7563e, Lion’s Will: 9c44de30bc, Relics of the Dark Age: '3174018165', Leonine Aggression: 2800d2d5a4, Tempered in Battle: 6cf47a9e23, Ancient Weapons: e322fdd17d, Deathwing Assault: 9aced9f8c5, Lord of the Ravenwing: 1cfe06c309}
