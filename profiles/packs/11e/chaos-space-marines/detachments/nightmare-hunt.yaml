# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Terror Made Manifest: ['+1 to hit: own heretic astartes and enemy below half', '-1 to be hit: own unit heretic astartes and if the attacker is battle-shocked']
  Terror Made Manifest (Target battle-shocked): ['+1 to wound: own heretic astartes and if the target is battle-shocked']
  Talons Sunk Deep:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['+1 ap: enemy below half']
  Talons Sunk Deep (Target battle-shocked):
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['+1 ap: non-enemy below half and if the target is battle-shocked']
  Prey on the Weak:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['reroll hits: enemy below half']
  Prey on the Weak (Target battle-shocked):
    source: stratagem
    cp: 1
    for: heretic astartes and infantry
    unit: ['reroll hits: non-enemy below half and if the target is battle-shocked']
pack:
  name: Nightmare Hunt
  points: 2
  tags: [nightmare]
  enhancements:
    Greyveil Hex:
      points: 25
      for: chaos lord
      rules:
        Greyveil Hex: [stealth, 'lone operative 18: if it is on an objective']
    Warp-fuelled Thrusters: {points: 20, for: chaos lord and jump pack}
    Terrorglut Parasite: {points: 20, for: heretic astartes}
    Sorrowscent Vulture: {points: 35, for: chaos lord and jump pack, can_lead: [Warp Talons]}
  digests: {Terror Made Manifest: 503f2d8418, Talons Sunk Deep: d5e1ddba5f, Prey on the Weak: c8cbaa3313, Sadistic Display: 14293e3e98, Malicious Surge: d16adfd116, Relentless Terror: d3aa5646be, Horrific Incursion: 39af1f6efd, Greyveil Hex: 5b31783eb8, Warp-fuelled Thrusters: ce5180cd74, Terrorglut Parasite: a1f4086f6c, Sorrowscent Vulture: 1412d78e86}
