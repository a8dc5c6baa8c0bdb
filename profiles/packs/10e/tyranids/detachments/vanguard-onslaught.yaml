# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Surprise Assault:
    source: stratagem
    cp: 1
    for: vanguard invader
    unit: [+1 to hit]
  Surprise Assault (Target fails a battle-shock test):
    source: stratagem
    cp: 1
    for: vanguard invader
    unit: ['+1 to wound: if the target fails a battle-shock test']
  Assassin Beasts:
    source: stratagem
    cp: 1
    for: vanguard invader and infantry
    unit: ['precision: melee']
  Unseen Lurkers:
    source: stratagem
    cp: 1
    for: vanguard invader
    turn: opponents
    unit: [lone operative 18, 'lone operative 6: own unit deathleaper/own unit lictor/own unit neurolictor/own unit parasite of mortrex']
pack:
  name: Vanguard Onslaught
  enhancements:
    Hunting Grounds: {points: 20, for: tyranids}
    Chameleonic:
      points: 15
      for: vanguard invader
      rules:
        Chameleonic:
          bearer: [stealth]
          unit: ['in cover: ranged']
    Stalker:
      points: 10
      for: vanguard invader
      rules:
        Stalker:
          bearer: ['+1 to hit: if the target is marked', '+1 to wound: if the target is marked']
    Neuronode: {points: 20, for: tyranids}
  digests: {Questing Tendrils: 23f51c4d29, Vanguard Prime: 797afe944d, Surprise Assault: 7c2ef0180c, Assassin Beasts: d9c0fe4777, Seeded Broods: aca32c0d38, Unseen Lurkers: bd3fae8da1, Invisible Hunter: 5776b1059c, Hypersensory Scillia: 5748b4c255, Hunting Grounds: b199ca453c, Chameleonic: 9db357d70e, Stalker: 451f19d68f, Neuronode: ed910dca18}
