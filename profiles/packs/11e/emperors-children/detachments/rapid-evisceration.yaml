# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Mechanised Murder: ['reroll hits of 1: own emperor''s children and own transport', 'reroll wounds of 1: own emperor''s children and own transport', 'reroll hits of 1: own emperor''s children and if it disembarked', 'reroll wounds of 1: own emperor''s children and if it disembarked']
pack:
  name: Rapid Evisceration
  points: 2
  enhancements:
    Spearhead Striker:
      points: 20
      for: emperor's children and infantry
      rules:
        Spearhead Striker: ['reroll charge: if it disembarked']
    Heretek Adept:
      points: 35
      for: emperor's children and infantry
      rules:
        Heretek Adept:
          friendly: ['first failed save does 0 damage: own emperor''s children and own vehicle']
    Sublime Prescience: {points: 25, for: emperor's children and infantry}
    Accomplished Tactician: {points: 35, for: emperor's children and infantry}
  digests: {Mechanised Murder: 7b299cedd5, Dynamic Breakthrough: 4a105f5a93, On to the Next: 470031e17e, Advance and Claim: 70fb6d5504, Ceaseless Onslaught: 1fbdd70ba4, Reactive Disembarkation: 4ddb1b6ec9, Outflanking Strike: 44597ecf36, Sublime Prescience: ecbd6f87a6, Spearhead Striker: ca78d16b1e, Accomplished Tactician: cc78494684, Heretek Adept: 717321742c}
