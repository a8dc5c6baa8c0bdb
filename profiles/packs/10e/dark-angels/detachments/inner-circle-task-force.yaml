# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Vowed Target: ['+1 to wound: own unit deathwing and own unit infantry and if the target is on the vowed objective']
  Unmatched Fortitude:
    source: stratagem
    cp: 1
    for: deathwing/terminator/bladeguard ancient/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs and infantry
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Wrath of the Lion (Plain):
    source: stratagem
    cp: 1
    for: deathwing/terminator/bladeguard ancient/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs and infantry
    unit: ['1 mortal wound on 4+ per model up to 3: melee and charged']
  Wrath of the Lion (Vowed objective):
    source: stratagem
    cp: 1
    for: deathwing/terminator/bladeguard ancient/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs and infantry
    unit: ['1 mortal wound on 3+ per model up to 3: melee and charged and if the target is on the vowed objective']
  Martial Mastery:
    source: stratagem
    cp: 1
    for: deathwing/terminator/bladeguard ancient/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs and infantry
    unit: ['reroll wounds of 1: melee']
  Martial Mastery (Vowed objective):
    source: stratagem
    cp: 1
    for: deathwing/terminator/bladeguard ancient/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs and infantry
    unit: ['reroll wounds: melee and if it is on the vowed objective']
  Duty Unto Death:
    source: stratagem
    cp: 1
    for: deathwing/terminator/bladeguard ancient/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs/land raider/land raider crusader/land raider redeemer/repulsor/repulsor executioner/dreadnought
    unit: [fight on death 4+]
  Duty Unto Death (Vowed objective):
    source: stratagem
    cp: 1
    for: deathwing/terminator/bladeguard ancient/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs/land raider/land raider crusader/land raider redeemer/repulsor/repulsor executioner/dreadnought
    unit: ['fight on death 3+: if it is on the vowed objective']
pack:
  name: Inner Circle Task Force
  enhancements:
    Champion of the Deathwing:
      points: 15
      for: deathwing/terminator/bladeguard ancient
      rules:
        Champion of the Deathwing:
          bearer: ['lethal hits: melee']
        Champion of the Deathwing (Vowed objective):
          bearer: ['critical hits 5+: melee and if it is on the vowed objective']
    Eye of the Unseen: {points: 10, for: deathwing/terminator/bladeguard ancient}
    Singular Will: {points: 20, for: deathwing/terminator/bladeguard ancient}
    Deathwing Assault: {points: 30, for: deathwing/terminator/bladeguard ancient}
  digests: {Vowed Target: 962adedfd9, Unmatched Fortitude: d153fe625a, Armour of Contempt: c866efd126, Wrath of the Lion: 150f41f964, Martial Mastery: bf2b487e3b, Relic Teleportarium: e7c8a8322e, Duty Unto Death: 6643436f6a, Champion of the Deathwing: 8286c9de16, Eye of the Unseen: bd96af7452, Singular Will: be86a03556, Deathwing Assault: 9aced9f8c5}
