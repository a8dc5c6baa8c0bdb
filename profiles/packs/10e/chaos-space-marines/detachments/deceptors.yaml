# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  From All Sides (One other charge):
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['+1 to charge: if a friend has charged']
  From All Sides (Two other charges):
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['+2 to charge: if two friends have charged']
  From All Sides (Three other charges):
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['+3 to charge: if three friends have charged']
  Pick Them Off:
    source: stratagem
    cp: 1
    for: heretic astartes
    unit: ['reroll hits: ranged and enemy below full', 'reroll wounds: ranged and enemy below full and enemy below half']
  Detonator:
    source: stratagem
    cp: 1
    for: heretic astartes and character
    enemy: ['deadly demise without a roll: non-own titanic']
pack:
  name: Deceptors
  enhancements:
    Falsehood: {points: 10, for: chaos lord and non-terminator/jump pack}
    Cursed Fang:
      points: 10
      for: heretic astartes and infantry
      rules:
        Cursed Fang:
          bearer: ['+1 ap: melee', 'precision: melee']
    Shroud of Obfuscation:
      points: 15
      for: heretic astartes and infantry
      rules:
        Shroud of Obfuscation:
          bearer: [stealth, lone operative]
    Soul Link: {points: 5, for: heretic astartes and infantry}
  digests: {Masters of Misdirection: 9fb4ee983a, From All Sides: 8aafbe0962, Pick Them Off: 9fa7abc9fd, Coils of Deception: d874276ba9, Relentless Pursuit: c2cfd760f1, Scrambled Coordinates: 42da8d778b, Detonator: d3bdd15de4, Falsehood: 6b5cb78760, Cursed Fang: fcc175f3ce, Shroud of Obfuscation: 06c4e46557, Soul Link: 59da7170ec}
