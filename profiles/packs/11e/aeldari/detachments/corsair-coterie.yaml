# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Relentless Raiders: ['D3 mortal wounds on 2+: if the target moved onto an objective of ours']
  Pirates' Due:
    source: stratagem
    cp: 1
    for: aeldari
    unit: ['reroll wounds of 1: melee']
  Pirates' Due (Target on an objective):
    source: stratagem
    cp: 1
    for: aeldari
    unit: ['reroll wounds: melee and own unit anhrathe and if the target is on an objective']
  Outcast Ambush:
    source: stratagem
    cp: 1
    for: rangers/shroud runners
    unit: ['ignores cover: ranged', 'rapid fire 1: ranged', '+1 ap: ranged']
  Cloak and Shadow:
    source: stratagem
    cp: 1
    for: aeldari and infantry
    turn: opponents
    unit: ['stealth: ranged', lone operative 18]
  Lethal Ruse:
    source: stratagem
    cp: 1
    for: aeldari
    unit: ['6x 1 mortal wound on 4+: own unit anhrathe and if it fell back from the target']
pack:
  name: Corsair Coterie
  points: 2
  enhancements:
    Voidstone:
      points: 15
      for: anhrathe and infantry
      rules:
        Voidstone: [invulnerable 5+]
    Infamy: {points: 25, for: anhrathe}
    Webway Pathstone: {points: 25, for: anhrathe}
    Archraider: {points: 35, for: anhrathe and character}
  digests: {Relentless Raiders: 50b3804b9a, Veterans of the Void: ad288499a9, Pirates’ Due: 2659d0a82d, Lethal Ruse: 151590a2b7, Outcast Ambush: bc6911eb43, Into the Breach: 23b002e3f5, Cloak and Shadow: af2aab86a7, Vengeful Sorrow: 3fa896acfb, Infamy: 9cd23e5f68, Webway Pathstone: 1915cc0ca5, Archraider: e79f269e69, Voidstone: 181bc80778}
