# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
pack:
  name: Purestrain Broodswarm
  points: 1
  tags: [purestrain]
  enhancements:
    Talons of the Sire:
      points: 15
      for: patriarch
      rules:
        Talons of the Sire: [reroll wounds of 1]
    Mark of the Star Children:
      points: 30
      for: purestrain genestealers
      upgrade: true
      up_to: 3
      rules:
        Mark of the Star Children: [+1 toughness, save 4+, '+1 strength: melee']
