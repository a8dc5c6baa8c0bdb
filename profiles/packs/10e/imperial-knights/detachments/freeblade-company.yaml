# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Knights of Legend: ['feel no pain 6+: own imperial knights', 'regain 1 wound: own imperial knights']
  Strength from Exile:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['reroll hits of 1: if no friend is near', 'reroll wounds of 1: if no friend is near']
  Noble Sacrifice:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: [deadly demise on 4+, 'deadly demise on 3+: own armiger']
  Survivor of Strife:
    source: stratagem
    cp: 1
    for: imperial knights
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
  Point-Blank Barrage:
    source: stratagem
    cp: 1
    for: imperial knights
    unit: ['blast while engaged: engaged', '+1 to hit: ranged and engaged and non-weapon with pistol']
pack:
  name: Freeblade Company
  enhancements:
    Mysterious Guardian: {points: 35, for: imperial knights}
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
    Hunter’s Eye:
      points: 25
      for: imperial knights
      rules:
        Hunter's Eye:
          bearer: ['ignores cover: ranged']
  digests: {Knights of Legend: 85806b0ee9, Strength from Exile: df432d0b5e, Noble Sacrifice: 58b2c50217, Survivor of Strife: ccffa62836, Point-Blank Barrage: def0c90f4f, Flanking Manoeuvres: d26166c0d6, Full Tilt: 755a4f8806, Mysterious Guardian: 43f3828715, Sanctuary: 0f24be807c, Bringer of Justice: 193d7f49c2, Hunter’s Eye: 1a0c1e73ee}
