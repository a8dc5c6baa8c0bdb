# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Zealous Litanies (Rite of Perfervid Wrath):
    for: adeptus astartes and infantry/mounted
    free_choice: army
    unit: ['+1 strength: melee and if chosen']
  Zealous Litanies (Chant of Deathless Devotion):
    for: adeptus astartes and infantry/mounted
    free_choice: army
    unit: ['invulnerable 5+: ranged and if chosen']
  Brute Fervour:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['reroll hits of 1: melee', 'ignore hit modifiers: melee', 'ignore wound modifiers: melee']
  Fuelled by Wrath:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['feel no pain 5+: mortal wounds']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Castigate the Demagogues:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['precision: melee']
pack:
  name: Wrathful Procession
  enhancements:
    Pyrebrand:
      points: 25
      for: black templars
      rules:
        Pyrebrand: [stealth]
    Sacred Rage:
      points: 30
      for: adeptus astartes
      rules:
        Sacred Rage: ['fights first: if used']
    Taramond’s Censer: {points: 15, for: black templars}
    Benediction of Fury:
      points: 10
      for: chaplain
      rules:
        Benediction of Fury:
          bearer: ['devastating wounds: melee']
  digests: {Zealous Litanies: 8fa2835ea8, Brute Fervour: d5335d3892, Fuelled by Wrath: 116d800c33, Armour of Contempt: c866efd126, Castigate the Demagogues: 9b81c99fbf, Relentless Momentum: 7716f808a4, Voice of Devotion: 19c233d8e5, Pyrebrand: a432ba423d, Sacred Rage: 0daafdbf4d, Taramond’s Censer: 514e35e403, Benediction of Fury: 16d14981ed}
