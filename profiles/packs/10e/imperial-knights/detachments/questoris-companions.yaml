# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Courageous Stand:
    source: stratagem
    cp: 1
    for: imperial knights and titanic
    unit: [feel no pain 6+]
  Titanic Duel:
    source: stratagem
    cp: 1
    for: imperial knights and titanic
    unit: ['+1 to hit: monster/titanic/walker', '+1 to wound: monster/titanic/walker']
pack:
  name: Questoris Companions
  enhancements:
    Herald of Triumph: {points: 15, for: imperial knights}
    Wyrmslayer Divination:
      points: 10
      for: imperial knights
      rules:
        Wyrmslayer Divination:
          bearer: ['reroll hits: ranged and fly and if used']
    Pennant of Silvered Fury:
      points: 15
      for: imperial knights
      rules:
        Pennant of Silvered Fury:
          bearer: ['sustained hits 2: melee and if used']
    Crushing Condemnation:
      points: 10
      for: imperial knights
      rules:
        Crushing Condemnation: ['6x 1 mortal wound on 4+: non-target engaged and within 12 and if used after destroying another unit']
  digests: {Heroes of Legend: 0a7143b26c, Valour’s Reward: fb88c7467b, Courageous Stand: ede4074a77, Titanic Duel: 371c3177c1, Moment of Glory: a2deb41488, Hero’s Tread: 5e98199389, Driven By The Past: b4a0713ca7, Unstoppable Warrior: 7edea9c473, Herald of Triumph: 1ec3a16e22, Wyrmslayer Divination: ad793cae3c, Pennant of Silvered Fury: 4dc9b36b2f, Crushing Condemnation: 7ff1e82c5d}
