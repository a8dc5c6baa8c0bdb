# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Strength from Death: ['fights first: own below full and own unit ynnari/own unit asuryani and non-own unit titanic and if it is picked for lethal reprisal']
  Macabre Resilience:
    source: stratagem
    cp: 1
    for: ynnari/asuryani and infantry/mounted and non-wraith construct
    unit: [-1 to be wounded]
  Emissaries of Ynnead:
    source: stratagem
    cp: 1
    for: ynnari/asuryani and infantry
    unit: ['reroll hits of 1: melee', 'reroll hits: melee and own below full']
  Soulsight:
    source: stratagem
    cp: 1
    for: ynnari/asuryani
    unit: ['lethal hits: ranged', 'ignores cover: ranged']
  Parting the Veil:
    source: stratagem
    cp: 2
    for: ynnari/asuryani
    unit: [fight on death]
pack:
  name: Devoted of Ynnead
  enhancements:
    Gaze of Ynnead:
      points: 15
      for: farseer
      rules:
        Gaze of Ynnead:
          bearer: ['devastating wounds: weapon eldritch storm']
    Storm of Whispers: {points: 10, for: warlock}
    Borrowed Vigour:
      points: 10
      for: archon
      rules:
        Borrowed Vigour:
          bearer: ['+2 attacks: melee']
    Morbid Might:
      points: 15
      for: succubus
      rules:
        Morbid Might:
          bearer: ['reroll wounds: melee']
  digests: {Strength from Death: ba1d1ccfb4, Macabre Resilience: 8b5cb8bca3, Emissaries of Ynnead: '1498872607', Soulsight: 265a06c35c, Pall of Dread: 2b4d7b559d, Death Answers Death: ec9c627850, Parting the Veil: 415eae285c, Gaze of Ynnead: cba860395e, Storm of Whispers: 937e4f9e0a, Borrowed Vigour: 5a2b0a4ca8, Morbid Might: 1cf3a02085}
