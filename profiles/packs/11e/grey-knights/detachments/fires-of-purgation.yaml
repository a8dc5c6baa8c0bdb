# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Focused Immolation:
    source: stratagem
    cp: 1
    for: purgation squad
    unit: ['devastating wounds: ranged and if the target is marked', 'sustained hits 1: ranged and if the target is marked']
  Spiritsear:
    source: stratagem
    cp: 1
    for: purgation squad
    unit: ['D3+1 mortal wounds: ranged and if the target is battle-shocked']
pack:
  name: Fires of Purgation
  points: 1
  enhancements:
    Precognicient Volleys:
      points: 10
      for: purgation squad
      upgrade: true
      up_to: 3
      rules:
        Precognicient Volleys: [overwatch hits 5+]
    Boons of Deimos:
      points: 20
      for: purgation squad
      upgrade: true
      up_to: 3
      rules:
        Boons of Deimos: ['+2 strength: ranged']
  digests: {Searing Soulflame: 08d6e1ca2c, Spiritsear: 2ef858ffad, Soul-locked: 5d1334bffb, Focused Immolation: 7ec67114f9, Precognicient Volleys: 691ca00f11, Boons of Deimos: fcf7eab03a}
