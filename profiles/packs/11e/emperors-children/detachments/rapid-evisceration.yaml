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
      rules:
        Spearhead Striker: []
    Heretek Adept:
      points: 35
      for: emperor's children and infantry
      rules:
        Heretek Adept:
          friendly: ['ignore first failed save: own emperor''s children and own vehicle']
    Sublime Prescience: {points: 25, for: emperor's children and infantry}
    Accomplished Tactician: {points: 35, for: emperor's children and infantry}
