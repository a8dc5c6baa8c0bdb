# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  A Noble Death in Combat: ['reroll wounds of 1: melee and own death company and own below full', 'reroll wounds: melee and own death company and own below half']
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
  Lost to Rage:
    source: stratagem
    cp: 1
  Final Retribution:
    source: stratagem
    cp: 1
pack:
  name: The Lost Brethren
  enhancements:
    Sanguinius’ Grace:
      points: 20
      for: death company
      rules:
        Sanguinius’ Grace: []
    Blood Shard: {points: 25, for: death company}
    To Slay The Warmaster:
      points: 15
      for: death company
      rules:
        To Slay The Warmaster: []
    Vengeful Onslaught:
      points: 10
      for: death company
      rules:
        Vengeful Onslaught:
          friendly: ['+1 to hit: own death company and if after a kill or a loss']
  digests: {A Noble Death in Combat: 4915dd9f9d, Armour of Contempt: c866efd126, Furious Onslaught: 0339e8de80, Lost to Rage: e160b02ecd, Glorious Sacrifice: 10b0cbe0dc, Final Retribution: 3156df5993, Wrathful Rampage: e991295aa4, Sanguinius’ Grace: f95c8c84f0, Blood Shard: 5207bc711b, To Slay The Warmaster: 84828fc59f, Vengeful Onslaught: 296997a506}
