# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Marked Prey: ['sustained hits 1: own war dog and if the target is marked']
  Animalistic Rage:
    source: stratagem
    cp: 1
  Hungry for Combat:
    source: stratagem
    cp: 1
    for: war dog
    unit: ['critical hits 5+: melee']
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
