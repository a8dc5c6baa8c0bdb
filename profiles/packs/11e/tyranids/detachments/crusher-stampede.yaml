# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Enraged Behemoths: ['+1 to hit: own tyranids and own monster and own below full', '+1 to wound: own tyranids and own monster and own below half']
  Swarm-guided Salvoes:
    source: stratagem
    cp: 1
    for: tyranids and monster
    unit: ['ignores cover: ranged', 'ignore hit modifiers: ranged']
  Rampaging Monstrosities:
    source: stratagem
    cp: 1
    for: tyranids and monster
    unit: ['reroll hits: melee']
  Massive Impact:
    source: stratagem
    cp: 1
    for: tyranids and monster
    unit: ['6x 1 mortal wound on 4+: melee and charged']
  Corrosive Viscera:
    source: stratagem
    cp: 1
  Savage Roar:
    source: stratagem
    cp: 1
    for: tyranids and monster
    unit: ['-1 to be hit: melee']
  Savage Roar (Attacker fails a battle-shock test):
    source: stratagem
    cp: 1
    for: tyranids and monster
    unit: ['-1 to be wounded: melee and if the attacker fails a battle-shock test']
pack:
  name: Crusher Stampede
  points: 2
  enhancements:
    Enraged Reserves:
      points: 20
      rules:
        Enraged Reserves: []
    Null Nodules:
      points: 10
      for: tyranids and monster
      rules:
        Null Nodules:
          bearer: ['feel no pain 5+: psychic and if used']
    Monstrous Nemesis:
      points: 25
      for: tyranids and monster
      rules:
        Monstrous Nemesis:
          bearer: ['+1 to wound: melee and monster/vehicle']
    Ominous Presence: {points: 15, for: monster and tyranids}
