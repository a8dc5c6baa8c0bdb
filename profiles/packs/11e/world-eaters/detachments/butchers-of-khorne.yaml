# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Adamantine Avalanche:
    for: terminator squad
    unit: [one more mode of blessings of khorne]
  Focused Ferocity:
    source: stratagem
    cp: 1
    for: terminator squad
    unit: ['+1 attacks: melee']
  A Trophy for the Throne:
    source: stratagem
    cp: 1
    for: terminator squad
    unit: ['+1 to wound: melee and monster/vehicle']
  Wrath Beyond Reason:
    source: stratagem
    cp: 2
    for: terminator squad
    turn: opponents
    unit: ['-1 damage taken: ranged']
pack:
  name: Butchers of Khorne
  points: 1
  enhancements:
    Gore-stained Veterans:
      points: 20
      for: terminator squad
      upgrade: true
      up_to: 3
      rules:
        Gore-stained Veterans: ['+1 skill: melee']
    Sanctified in Slaughter: {points: 15, for: terminator squad, upgrade: true, up_to: 3}
  digests: {Adamantine Avalanche: ebf605d2ca, Focused Ferocity: 34656ffade, A Trophy for the Throne: 6a16a30366, Wrath Beyond Reason: f5272bdcc3, Sanctified in Slaughter: a7ee63b630, Gore-stained Veterans: c1d6a6e624}
