# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Slaves to None: ['assault: ranged and own heretic astartes', 'reroll hits: own heretic astartes and non-own damned and if the target is the chosen foe']
  Never Outgunned (Lethal hits):
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: [lethal hits]
  Never Outgunned (Sustained hits 1):
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: [sustained hits 1]
  Undying Hatred:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: [fight on death 4+]
  Vengeful Destruction:
    source: stratagem
    cp: 1
    for: heretic astartes and infantry/mounted and non-damned
    unit: ['+1 to wound: if the target is the chosen foe']
  Corrupted Munitions:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['+1 ap: ranged']
pack:
  name: Renegade Warband
  points: 2
  enhancements:
    Eyes of the Hunter:
      points: 15
      for: heretic astartes
      rules:
        Eyes of the Hunter: ['ignores cover: ranged']
    Empyric Symbiote:
      points: 15
      for: heretic astartes
      rules:
        Empyric Symbiote: [+1 to charge]
    Fratricidal Trophies:
      points: 5
      for: heretic astartes and terminator
      rules:
        Fratricidal Trophies: ['reroll hits: if it defaulted to doctrine']
    Weaponised Hatred: {points: 35, for: heretic astartes}
  digests: {Slaves to None: e02e5322cb, Vengeful Destruction: 1d03b83b3f, Corrupted Munitions: f232561834, Never Outgunned: 7134aa4cfe, Undying Hatred: 0795e5bd3a, Renegade Claim: 6ca14cfee1, Reavers’ Reaction: 8b9972324b, Weaponised Hatred: 798b54bb56, Eyes of the Hunter: 3751439b2f, Fratricidal Trophies: cf2f822d56, Empyric Symbiote: 572d308022}
