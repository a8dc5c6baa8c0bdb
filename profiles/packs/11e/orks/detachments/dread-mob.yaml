# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Try Dat Button! (Attacks):
    at_once: 2
    unit: ['+1 attacks: own unit orks and own unit walker and non-own unit titanic and if rolled']
  Try Dat Button! (Strength):
    at_once: 2
    unit: ['+2 strength: own unit orks and own unit walker and non-own unit titanic and if rolled']
  Try Dat Button! (AP):
    at_once: 2
    unit: ['+1 ap: own unit orks and own unit walker and non-own unit titanic and if rolled']
  Dread Power:
    source: stratagem
    cp: 1
    for: orks and walker
    unit: [invulnerable 5+, 'assault: ranged', gains keyword riled up]
  Crazed Rampage:
    source: stratagem
    cp: 1
    for: orks and walker and non-titanic
    unit: [fight on death 4+, 'fight on death: own unit deff dread']
pack:
  name: Dread Mob
  points: 1
  enhancements:
    Dreadherder:
      points: 30
      for: big mek
      rules:
        Dreadherder:
          bearer: ['lone operative: if a walker is within 3 inches']
          friendly: ['reroll hits of 1: own unit orks and own unit walker']
    Cybork Boosta: {points: 10, for: big mek/mek}
