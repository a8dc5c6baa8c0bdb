# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Marked Prey: ['sustained hits 1: own war dog and if the target is marked']
  Animalistic Rage:
    source: stratagem
    cp: 1
    for: war dog
    unit: [fight on death]
  Hungry for Combat:
    source: stratagem
    cp: 1
    for: war dog
    unit: ['critical hits 5+: melee and if the target is marked and a friend joins in']
pack:
  name: Houndpack Lance
  points: 2
  enhancements:
    Final Howl:
      points: 20
      for: war dog
      rules:
        Final Howl:
          unit: ['reroll wounds of 1: own war dog']
          friendly: ['reroll wounds of 1: own war dog']
    Loping Predator:
      points: 10
      for: war dog
      rules:
        Loping Predator:
          bearer: ['assault: ranged']
    Panoply of the Cursed Knights:
      points: 15
      for: war dog
      rules:
        Panoply of the Cursed Knights:
          bearer: [-1 ap taken]
    Preyslayer’s Mantle: {points: 15, for: war dog}
  digests: {Marked Prey: 9dd9460347, Hungry for Combat: 31740b4101, Animalistic Rage: 09dddf426a, Vox-Howl: e1539fa199, Cunning Hunter: f9fcddf9b1, Harrying Hounds: 9e79bd9d14, Encircling Pack: 8208e1c323, Preyslayer’s Mantle: be0957d4f1, Final Howl: 5013cea721, Loping Predator: b926a098e8, Panoply of the Cursed Knights: 7543e0bf39}
