# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
pack:
  name: Purestrain Broodswarm
  points: 1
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
  digests: {Enemy Within: 4422f9a535, Inhuman Reactions: a94eb65d20, Crawling Horror: c56a8f68db, Lurk and Strike: ea8d284e01, Talons of the Sire: 03aefcd9d9, Mark of the Star Children: cad182072c}
