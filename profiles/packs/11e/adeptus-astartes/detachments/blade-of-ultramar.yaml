# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Exemplary Vigilance:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['ignores cover: ranged']
  Courage and Honour!:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee']
  Tactical Foresight:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['-1 to be wounded: stronger']
pack:
  name: Blade of Ultramar
  points: 3
  chapter: Ultramarines
  enhancements:
    Armour of Antoninus:
      points: 15
      for: adeptus astartes
      rules:
        Armour of Antoninus:
          bearer: [save 2+, feel no pain 5+]
    Oath of Macragge:
      points: 20
      for: adeptus astartes
      rules:
        Oath of Macragge:
          bearer: ['+1 strength: melee', '+1 ap: melee', '+1 strength: melee and own unit marneus calgar', '+1 strength: melee and non-own unit marneus calgar and if the assault doctrine is on', '+1 ap: melee and own unit marneus calgar', '+1 ap: melee and non-own unit marneus calgar and if the assault doctrine is on']
    Veteran of Behemoth:
      points: 20
      for: adeptus astartes
      rules:
        Veteran of Behemoth: ['sustained hits 1: ranged']
    Student of the Codex: {points: 20, for: captain}
