# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Auric Armour: ['reroll hits of 1: own unit adeptus custodes and own unit vehicle and own below full', 'reroll wounds of 1: own unit adeptus custodes and own unit vehicle and own below half']
  Moritoi Ancients: ['+1 to charge: own unit adeptus custodes and own unit walker']
  Flawless Construction:
    source: stratagem
    cp: 1
    for: adeptus custodes and vehicle
    unit: ['-1 to be wounded: stronger']
  Emperor's Vengeance:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: [fight on death 4+, 'fight on death 3+: own unit walker']
  Relentless Persecution:
    source: stratagem
    cp: 1
    for: adeptus custodes and vehicle
    unit: ['assault: ranged']
  Punishment Inescapable:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: ['ignores cover: ranged', 'ignore hit modifiers: ranged']
pack:
  name: Solar Spearhead
  enhancements:
    Adamantine Talisman:
      points: 25
      for: adeptus custodes and character/walker
      upgrade: true
      rules:
        Adamantine Talisman:
          bearer: ['+1 attacks: melee', '+1 strength: melee', '+1 damage: melee']
    Augury Uplink:
      points: 35
      for: adeptus custodes and character/walker
      upgrade: true
      rules:
        Augury Uplink:
          bearer: [feel no pain 5+]
    Honoured Fallen:
      points: 15
      for: adeptus custodes and walker
      upgrade: true
      rules:
        Honoured Fallen:
          friendly: ['reroll hits of 1: own unit adeptus custodes and own unit infantry/own unit mounted']
    Veteran of the Kataphraktoi: {points: 10, for: adeptus custodes and infantry/mounted}
  digests: {Auric Armour: 5e986c4940, Moritoi Ancients: 8a520e35d4, Flawless Construction: e53c90d8a7, Emperor’s Vengeance: 904937bda8, Wrathful Advance: aca5bca3c0, Unstoppable: 5405b03bb4, Relentless Persecution: b6dad864da, Punishment Inescapable: b1c5094e04, Adamantine Talisman: ca5b067314, Augury Uplink: 05d49f81dc, Honoured Fallen: 731d3d7fac, Veteran of the Kataphraktoi: 9351ddd315}
