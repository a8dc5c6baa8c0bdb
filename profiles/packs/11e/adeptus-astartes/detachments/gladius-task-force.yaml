# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Storm of Devastation:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['ignores cover: ranged']
  A Worthy Death:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [fight on death 4+]
  Might of Angels:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lance: melee']
pack:
  name: Gladius Task Force
  points: 3
  enhancements:
    Standard of the Emperor Ascendant:
      points: 25
      for: ancient
      rules:
        Standard of the Emperor Ascendant:
          bearer: [feel no pain 5+]
          unit: ['+1 attacks: melee and if used']
    Laurels of Triumph:
      points: 20
      for: adeptus astartes
      rules:
        Laurels of Triumph:
          bearer: ['+1 strength: melee', '+1 ap: melee', '+1 strength: melee and own unit marneus calgar/own unit logan grimnar/own unit commander dante/own unit death company', '+1 strength: melee and non-own unit marneus calgar/own unit logan grimnar/own unit commander dante/own unit death company and if the assault doctrine is on', '+1 ap: melee and own unit marneus calgar/own unit logan grimnar/own unit commander dante/own unit death company', '+1 ap: melee and non-own unit marneus calgar/own unit logan grimnar/own unit commander dante/own unit death company and if the assault doctrine is on']
    Artificer Armour:
      points: 15
      for: adeptus astartes
      rules:
        Artificer Armour:
          bearer: [save 2+, feel no pain 5+]
    Adept of the Codex: {points: 20, for: captain}
