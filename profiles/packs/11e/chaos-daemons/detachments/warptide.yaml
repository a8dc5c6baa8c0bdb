# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Shudderblink: ['assault: ranged and own unit legiones daemonica and own unit battleline']
  Incorporeal Entities:
    source: stratagem
    cp: 1
    for: legiones daemonica and battleline
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
  Daemonic Infestation:
    source: stratagem
    cp: 1
    for: legiones daemonica and battleline and non-pink horrors
    unit: [heal 3 wounds]
pack:
  name: Warptide
  points: 1
  enhancements:
    Bane-forged Weapons:
      points: 15
      for: legiones daemonica and battleline
      upgrade: true
      up_to: 3
      rules:
        Bane-forged Weapons: [+1 strength]
    Soul-hungry Slaughterers: {points: 10, for: legiones daemonica and battleline, upgrade: true, up_to: 3}
  digests: {shudderblink: '3691854989', Soulseeing: a54ceb4c66, Incorporeal Entities: '3153536689', Daemonic Infestation: 0f8f7e3fae, Soul-hungry Slaughterers: 17ebb913e8, Bane-forged Weapons: c80258e83a}
