# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Path of the Warrior (Hits):
    for: aspect warriors/avatar of khaine
    free_choice: unit
    unit: ['reroll hits of 1: own unit aspect warriors/own unit avatar of khaine and if chosen']
  Path of the Warrior (Wounds):
    for: aspect warriors/avatar of khaine
    free_choice: unit
    unit: ['reroll wounds of 1: own unit aspect warriors/own unit avatar of khaine and if chosen']
  Warrior Focus:
    source: stratagem
    cp: 1
    for: aspect warriors/avatar of khaine
    unit: [ignore hit modifiers, ignore strength modifiers, ignore ap modifiers, ignore damage modifiers]
  To Their Final Breath:
    source: stratagem
    cp: 1
    for: aspect warriors/avatar of khaine
    unit: [fight on death 4+]
  To Their Final Breath (Token):
    source: stratagem
    cp: 1
    for: aspect warriors
    unit: ['fight on death 3+: if a token is spent']
  Doom Inescapable:
    source: stratagem
    cp: 1
    for: avatar of khaine
    unit: ['+6 range: ranged and weapon the wailing doom', 'damage 8: ranged and weapon the wailing doom']
  Preternatural Precision (Ignores cover):
    source: stratagem
    cp: 1
    for: aspect warriors
    at_once: 2
    unit: ['ignores cover: ranged']
  Preternatural Precision (Lethal hits):
    source: stratagem
    cp: 1
    for: aspect warriors
    at_once: 2
    unit: ['lethal hits: ranged']
  Preternatural Precision (Sustained hits 1):
    source: stratagem
    cp: 1
    for: aspect warriors
    at_once: 2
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
  digests: {Path of the Warrior: 0e72c88413, Warrior Focus: d13974fbea, Doom Inescapable: ffe461b6d3, Preternatural Precision: 991b96c5f4, To Their Final Breath: 96b12c6bf0, Skyborne Sanctuary: a626d2106d, Khaine’s Vengeance: 229b93bf3c, Aspect of Murder: 3cc4da3528, Mantle of Wisdom: 32a3ec55f6, Shimmerstone: b83f66aa0b, Strategic Savant: 1fd8381216}
