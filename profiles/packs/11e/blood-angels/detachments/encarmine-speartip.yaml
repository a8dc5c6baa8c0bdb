# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Judgement of the Golden Host:
    source: stratagem
    cp: 1
    for: sanguinary guard
    unit: ['1 mortal wound on 3+ per model: melee and charged']
  Blinding Blurs of Vengeance:
    source: stratagem
    cp: 1
    for: sanguinary guard
    turn: opponents
    unit: [stealth]
pack:
  name: Encarmine Speartip
  points: 1
  enhancements:
    Shadow of Abomination:
      points: 15
      for: adeptus astartes and jump pack
      rules:
        Shadow of Abomination:
          bearer: ['+1 damage: melee and if used']
    Angelic Executioner:
      points: 20
      for: adeptus astartes and jump pack
      rules:
        Angelic Executioner (Lethal Hits):
          free_choice: unit
          unit: ['lethal hits: melee and if chosen']
        Angelic Executioner (Sustained Hits):
          free_choice: unit
          unit: ['sustained hits 1: melee and if chosen']
