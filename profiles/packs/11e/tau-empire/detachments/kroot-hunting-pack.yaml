# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Hunter's Instincts: ['+1 to hit: own kroot and enemy below full', '+1 to wound: own kroot and enemy below half']
  Skirmish Fighters: ['invulnerable 6+: melee and own kroot', 'invulnerable 5+: ranged and own kroot']
  EMP Grenades:
    source: stratagem
    cp: 1
    for: kroot and grenades
    enemy: ['-1 skill: own unit vehicle']
  A Trap Well Laid:
    source: stratagem
    cp: 1
    for: kroot
    friendly: ['+1 ap: own kroot and if the target is marked and was hit earlier']
  Hidden Hunters:
    source: stratagem
    cp: 1
    for: kroot
    turn: opponents
    unit: [lone operative 18]
pack:
  name: Kroot Hunting Pack
  points: 2
  tags: [auxiliary]
  enhancements:
    Kroothawk Flock:
      points: 10
      for: kroot
      rules:
        Kroothawk Flock: ['ignores cover: ranged']
    Nomadic Hunter:
      points: 20
      for: trail shaper
      rules:
        Nomadic Hunter:
          leading: ['assault: ranged']
    Root-carved Weapons:
      points: 10
      for: war shaper
      rules:
        Root-carved Weapons:
          bearer: [precision, devastating wounds]
    Borthrod Gland:
      points: 15
      for: flesh shaper
      rules:
        Borthrod Gland:
          leading: ['critical hits 5+: melee']
  digests: {Hunter’s Instincts: ff24c45b90, Skirmish Fighters: 1a87e439eb, A Trap Well Laid: 54138a143b, Join the Hunt: b8929661b1, The Grisly Feast: 5b817f534a, Guerrilla Warriors: 1d03a16ddf, Hidden Hunters: c09ea2661d, EMP Grenades: 5d2747ed6e, Kroothawk Flock: ce59af741e, Nomadic Hunter: a506b9f9dc, Root-carved Weapons: c814f3f717, Borthrod Gland: d5618a7e32}
