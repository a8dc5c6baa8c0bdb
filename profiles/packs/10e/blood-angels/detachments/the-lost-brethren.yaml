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
  Lost to Rage (Plain):
    source: stratagem
    cp: 1
    for: death company
    unit: ['+1 attacks: melee and own below full', '+1 strength: melee and own below full', '+1 ap: melee and own below full', 'hazardous: melee and own below full and non-own unit chaplain']
  Lost to Rage (Chaplain near):
    source: stratagem
    cp: 1
    for: death company
    unit: ['+1 attacks: melee and own below full', '+1 strength: melee and own below full', '+1 ap: melee and own below full']
  Final Retribution:
    source: stratagem
    cp: 1
    for: death company
    unit: [fight on death 4+, 'fight on death 3+: own unit chaplain']
  Final Retribution (Chaplain near):
    source: stratagem
    cp: 1
    for: death company
    unit: ['fight on death 3+: if a chaplain is near']
  Wrathful Rampage:
    source: stratagem
    cp: 1
    for: death company
    unit: ['assault: ranged and own unit chaplain', 'assault: ranged and own below full']
  Wrathful Rampage (Chaplain near):
    source: stratagem
    cp: 1
    for: death company
    unit: ['assault: ranged and if a chaplain is near']
pack:
  name: The Lost Brethren
  enhancements:
    Sanguinius’ Grace:
      points: 20
      for: death company
      rules:
        Sanguinius’ Grace: []
    Blood Shard:
      points: 25
      for: death company
      rules:
        Blood Shard:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
    To Slay The Warmaster:
      points: 15
      for: death company
      rules:
        To Slay The Warmaster: ['6x 1 mortal wound on 4+: melee and character and if used on a character that leads no unit']
    Vengeful Onslaught:
      points: 10
      for: death company
      rules:
        Vengeful Onslaught:
          friendly: ['+1 to hit: own death company and if the bearer was slain']
  digests: {A Noble Death in Combat: 4915dd9f9d, Armour of Contempt: c866efd126, Furious Onslaught: 0339e8de80, Lost to Rage: e160b02ecd, Glorious Sacrifice: 10b0cbe0dc, Final Retribution: 3156df5993, Wrathful Rampage: e991295aa4, Sanguinius’ Grace: f95c8c84f0, Blood Shard: 5207bc711b, To Slay The Warmaster: 84828fc59f, Vengeful Onslaught: 296997a506}
