# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Knights of Legend: ['feel no pain 6+: own imperial knights']
  Strength from Exile:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['reroll hits of 1: if no friend is near', 'reroll wounds of 1: if no friend is near']
  Noble Sacrifice:
    source: stratagem
    cp: 1
  Survivor of Strife:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['-1 to be wounded: ranged and stronger']
  Point-Blank Barrage:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['blast while engaged: engaged', '+1 to hit: ranged and engaged and non-weapon with pistol']
pack:
  name: Freeblade Company
  points: 3
  enhancements:
    Sanctuary:
      points: 20
      for: imperial knights
      rules:
        Sanctuary:
          bearer: [invulnerable 5+]
    Bringer of Justice:
      points: 30
      for: imperial knights
      rules:
        Bringer of Justice:
          bearer: ['+2 attacks: melee', '+1 to hit: melee']
    Hunter's Eye:
      points: 25
      for: imperial knights
      rules:
        Hunter's Eye:
          bearer: ['ignores cover: ranged']
    Mysterious Guardian: {points: 35, for: imperial knights}
