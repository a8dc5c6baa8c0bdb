# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Callous Competition: ['reroll hits of 1: own drukhari/own harlequins', 'reroll wounds of 1: own drukhari/own harlequins and if it is losing the wager']
  Malicious Frenzy (Lethal hits):
    source: stratagem
    cp: 1
    for: drukhari/harlequins
    unit: [lethal hits]
  Malicious Frenzy (Sustained hits 1):
    source: stratagem
    cp: 1
    for: drukhari/harlequins
    unit: [sustained hits 1]
  Murderer's Circus:
    source: stratagem
    cp: 1
    for: drukhari/harlequins
    unit: ['-1 to be hit: melee']
  Fateful Role:
    source: stratagem
    cp: 1
    for: drukhari/harlequins
    unit: [fight on death 4+]
  Fateful Role (Losing the wager):
    source: stratagem
    cp: 1
    for: drukhari/harlequins
    unit: ['fight on death 3+: if it is losing the wager']
  Shorten The Odds:
    source: stratagem
    cp: 1
    for: drukhari/harlequins
    unit: ['assault: ranged']
pack:
  name: Reaper’s Wager
  enhancements:
    Archraider: {points: 15, for: harlequins/drukhari}
    Webway Walker:
      points: 15
      for: harlequins/drukhari
      rules:
        Webway Walker: ['reroll charge: if it has just arrived and is losing the wager']
    Reaper’s Cowl:
      points: 25
      for: harlequins
      rules:
        Reaper's Cowl: [stealth]
    Conductor of Torment: {points: 20, for: drukhari}
  digests: {Callous Competition: 1f6e86ca9a, Malicious Frenzy: 3795d2e608, Murderer’s Circus: 396146f444, Shorten The Odds: 2d9f42eab4, Scintillating Tempo: 7788237dac, Fateful Role: d41138f2bc, Dance Macabre: 0f5fd7213c, Archraider: ac1f19fc76, Webway Walker: ede5ed579a, Reaper’s Cowl: ab5d8c60f3, Conductor of Torment: 34656c3caa}
