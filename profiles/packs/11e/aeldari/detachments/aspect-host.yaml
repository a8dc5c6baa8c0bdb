# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Path of the Warrior (Hits): ['reroll hits of 1: own unit aspect warriors/own unit avatar of khaine and if chosen']
  Path of the Warrior (Wounds): ['reroll wounds of 1: own unit aspect warriors/own unit avatar of khaine and if chosen']
  Warrior Focus:
    source: stratagem
    cp: 1
  To Their Final Breath:
    source: stratagem
    cp: 1
  Doom Inescapable:
    source: stratagem
    cp: 1
    for: avatar of khaine
    unit: ['+6 range: ranged and weapon the wailing doom', 'damage 8: ranged and weapon the wailing doom']
  Preternatural Precision (Ignores cover):
    source: stratagem
    cp: 1
    for: aspect warriors
    unit: ['ignores cover: ranged']
  Preternatural Precision (Lethal hits):
    source: stratagem
    cp: 1
    for: aspect warriors
    unit: ['lethal hits: ranged']
  Preternatural Precision (Sustained hits 1):
    source: stratagem
    cp: 1
    for: aspect warriors
    unit: ['sustained hits 1: ranged']
pack:
  name: Aspect Host
  points: 3
  enhancements:
    Aspect of Murder:
      points: 15
      for: autarch/autarch wayleaper
      rules:
        Aspect of Murder:
          bearer: ['+1 damage: melee', 'precision: melee']
    Shimmerstone:
      points: 10
      for: autarch/autarch wayleaper
      rules:
        Shimmerstone:
          leading: ['-1 to be wounded: ranged and own unit aspect warriors']
    Mantle of Wisdom: {points: 20, for: autarch wayleaper/autarch}
    Strategic Savant: {points: 10, for: autarch wayleaper/autarch}
