# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Desperate Devotion: ['+2 to charge: own unit damned and if it makes a desperate pact', 'suffers D3 mortal wounds on a failed test: melee and charged and own unit damned and if it makes a desperate pact']
  Chosen for Glory (Plain):
    source: stratagem
    cp: 1
    for: damned
    unit: [reroll hits, suffers D3 mortal wounds on a failed test]
  Chosen for Glory (Its pact holds):
    source: stratagem
    cp: 1
    for: damned
    unit: ['reroll hits: if its pact holds', 'reroll wounds: if its pact holds']
  Infernal Sacrifice (Plain):
    source: stratagem
    cp: 1
    for: damned
    unit: ['+1 attacks: melee', 'suffers D3 mortal wounds: melee', 'suffers D3 mortal wounds on a failed test: melee']
  Infernal Sacrifice (Test passed):
    source: stratagem
    cp: 1
    for: damned
    unit: ['+1 attacks: melee and if it passed its test', '+1 strength: melee and if it passed its test', 'suffers D3 mortal wounds: melee and if it passed its test']
  Crazed Focus (Plain):
    source: stratagem
    cp: 1
    for: damned
    unit: ['+1 ap: ranged', 'suffers D3 mortal wounds on a failed test: ranged']
  Crazed Focus (Its pact holds):
    source: stratagem
    cp: 1
    for: damned
    unit: ['+1 ap: ranged and if its pact holds', '+1 strength: ranged and if its pact holds']
  Selfless Demise:
    source: stratagem
    cp: 1
    for: damned
    unit: [1 mortal wound on 6 when slain]
  Mortal Thralls:
    source: stratagem
    cp: 1
    turn: opponents
pack:
  name: Chaos Cult
  enhancements:
    Cultist’s Brand:
      points: 20
      for: dark apostle/damned
      rules:
        Cultist's Brand: ['reroll charge: if all its unit is damned']
    Amulet of Tainted Vigour:
      points: 20
      for: dark apostle
      rules:
        Amulet of Tainted Vigour: ['revive D3 models: own unit damned']
    Incendiary Goad:
      points: 15
      for: dark apostle/damned
      rules:
        Incendiary Goad: ['+1 strength: melee and own damned and own below full', '+1 attacks: melee and own damned and own below full and own below half']
    Warped Foresight: {points: 10, for: dark apostle/damned}
  digests: {Desperate Devotion: 60aac5d753, Chosen for Glory: 291af2a6e2, Infernal Sacrifice: ec945d29bd, Crazed Focus: 691c390816, Selfless Demise: 9447e59844, Reckless Haste: 9811c7e894, Mortal Thralls: 13201c9e7a, Cultist’s Brand: 0c011c4275, Amulet of Tainted Vigour: 67b60532ef, Incendiary Goad: e54dddd8b4, Warped Foresight: 72e4cdbf25}
