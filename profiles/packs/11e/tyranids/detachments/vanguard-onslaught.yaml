# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Surprise Assault:
    source: stratagem
    cp: 1
    for: vanguard invader
    unit: ['+1 to hit: if the target is marked']
  Surprise Assault (Target fails a battle-shock test):
    source: stratagem
    cp: 1
    for: vanguard invader
    unit: ['+1 to wound: if the target fails a battle-shock test and the target is marked']
  Assassin Beasts:
    source: stratagem
    cp: 1
    for: vanguard invader and infantry
    unit: ['precision: melee']
pack:
  name: Vanguard Onslaught
  points: 2
  enhancements:
    Chameleonic:
      points: 15
      for: vanguard invader
      rules:
        Chameleonic: [stealth]
    Stalker:
      points: 10
      for: vanguard invader
      rules:
        Stalker:
          bearer: ['+1 to hit: if the target is marked', '+1 to wound: if the target is marked']
    Hunting Grounds: {points: 30, for: tyranids}
    Neuronode: {points: 20, for: tyranids}
