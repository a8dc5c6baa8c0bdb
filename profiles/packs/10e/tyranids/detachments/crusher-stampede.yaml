# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
  Massive Impact:
    source: stratagem
    cp: 1
    for: tyranids and monster
    unit: ['6x 1 mortal wound on 4+: melee and charged']
  Corrosive Viscera:
    source: stratagem
    cp: 1
    for: tyranids and monster and non-fly
    unit: [deadly demise without a roll]
pack:
  name: Crusher Stampede
  enhancements:
    Ominous Presence: {points: 15, for: tyranids and monster}
    Enraged Reserves:
      points: 20
      for: tyranids and monster
      rules:
        Enraged Reserves:
          bearer: [fight on death 3+]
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
  digests: {Enraged Behemoths: 3cc67a2bbb, Swarm-guided Salvoes: eaafb7f163, Rampaging Monstrosities: f368259c5a, Savage Roar: c266d7e532, Massive Impact: be3188f0e4, Untrammelled Ferocity: 9bea5e8235, Corrosive Viscera: 0a8e72c686, Ominous Presence: 8cc37f2c97, Enraged Reserves: a394c8137c, Null Nodules: 3204ea049c, Monstrous Nemesis: 1b0bf279cb}
