# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Depthless Cruelty:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['+1 ap: melee and enemy below half']
  Depthless Cruelty (Target battle-shocked):
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['+1 ap: melee and non-enemy below half and if the target is battle-shocked']
  Pitiless Hunters:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['reroll hits: ranged and enemy below half', 'reroll wounds: ranged and enemy below half']
  Pitiless Hunters (Target battle-shocked):
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['reroll hits: ranged and non-enemy below half and if the target is battle-shocked', 'reroll wounds: ranged and non-enemy below half and if the target is battle-shocked']
pack:
  name: Dread Talons
  enhancements:
    Night’s Shroud:
      points: 20
      for: chaos lord and non-terminator
      rules:
        Night's Shroud: [stealth]
    Willbreaker: {points: 10, for: heretic astartes}
    Warp-Fuelled Thrusters: {points: 20, for: chaos lord and jump pack}
    Eater of Dread: {points: 15, for: heretic astartes}
  digests: {Terror Descends: e0bcae79f7, Depthless Cruelty: 09970f5fef, Pitiless Hunters: 6b06288f6c, Bloody Example: 491efd67de, Relentless Terror: 36853dc9fe, Screaming Descent: bd1dc60e69, Merciless Pursuit: 3d31bb897e, Night’s Shroud: 6e802a34d4, Willbreaker: daa4436e11, Warp-Fuelled Thrusters: 2650bd06bc, Eater of Dread: 4bd45646c5}
