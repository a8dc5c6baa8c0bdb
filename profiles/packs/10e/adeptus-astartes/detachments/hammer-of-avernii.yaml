# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Calculated Annihilation: ['reroll wounds of 1: own adeptus astartes and if the target is the oath of moment target']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Ruthless Butchery:
    source: stratagem
    cp: 1
    for: adeptus astartes and dreadnought/terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    unit: [+1 to hit, '+1 to wound: own below full']
  Augmetic Fortitude:
    source: stratagem
    cp: 1
    for: adeptus astartes and terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    turn: opponents
    unit: ['-1 damage taken: melee and allocated']
  Cogitated Ferocity (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adeptus astartes and dreadnought/terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    unit: ['sustained hits 1: melee']
  Cogitated Ferocity (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes and dreadnought/terminator/bladeguard veteran squad/sternguard veteran squad/vanguard veteran squad with jump packs
    unit: ['lethal hits: melee']
pack:
  name: Hammer of Avernii
  chapter: Iron Hands
  enhancements:
    Spiritus Ferrum:
      points: 25
      for: adeptus astartes
      rules:
        Spiritus Ferrum:
          bearer: ['+1 attacks: melee and non-if used']
          unit: ['+1 attacks: melee and if used']
    Medusan Roar: {points: 30, for: adeptus astartes}
    Iron Laurel: {points: 10, for: adeptus astartes}
    Steel Font:
      points: 15
      for: adeptus astartes and terminator
      rules:
        Steel Font:
          leading: [revive 1 model]
  digests: {Calculated Annihilation: 7df9b62d65, Recalculating: b3e479d5d5, Armour of Contempt: c866efd126, Ruthless Butchery: b3b478cf3d, Augmetic Fortitude: 67272438a8, Dominator Beacon: 98433607b6, Cogitated Ferocity: be10cf264c, Dropship Extraction: bbd1fb974a, Spiritus Ferrum: 93d362bd22, Medusan Roar: c06a5dbc0c, Iron Laurel: ad4e23f0a3, Steel Font: '6906098126'}
