# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Wrath of Dorn: ['reroll wounds of 1: own adeptus astartes and if the target is the oath of moment target', 'reroll wounds: own unit darnath lysander and if the target is the oath of moment target']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Fury of the First:
    source: stratagem
    cp: 1
    for: adeptus astartes and terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    unit: [+1 to hit, '+1 to wound: own below full']
  Obdurate Vengeance:
    source: stratagem
    cp: 1
    for: adeptus astartes and terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    unit: [fight on death 3+]
  Disciplined Extermination:
    source: stratagem
    cp: 1
    for: adeptus astartes and terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    unit: ['ignores cover: ranged', '+1 ap: ranged']
pack:
  name: Emperor’s Shield
  chapter: Imperial Fists
  enhancements:
    Champion of the Feast:
      points: 25
      for: adeptus astartes
      rules:
        Champion of the Feast:
          bearer: ['+1 attacks: melee and non-if used']
          unit: ['+1 attacks: melee and if used']
    Disciple of Rhetoricus: {points: 10, for: adeptus astartes and terminator}
    Indomitable Champion:
      points: 20
      for: adeptus astartes and terminator
      rules:
        Indomitable Champion:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
    Malodraxian Standard:
      points: 20
      for: adeptus astartes and ancient
      rules:
        Malodraxian Standard: ['-1 to be wounded: stronger']
  digests: {Wrath of Dorn: 678cf38132, Armour of Contempt: c866efd126, Fury of the First: 2b0adb232b, Obdurate Vengeance: 8d36a811e3, Disciplined Extermination: cda0002033, Dropship Extraction: 0c33f36fa2, Wrathful Conquerors: 93bbc199c7, Champion of the Feast: b26b8d8316, Disciple of Rhetoricus: 04e3617609, Indomitable Champion: b9299a6d07, Malodraxian Standard: 14c9523747}
