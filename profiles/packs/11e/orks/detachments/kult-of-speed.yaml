# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Adrenaline Junkies: ['assault: ranged and own unit speed freeks']
  Speediest Freeks:
    source: stratagem
    cp: 1
    for: speed freeks
    turn: opponents
    unit: ['only hit on 4+: ranged']
  Dakkastorm:
    source: stratagem
    cp: 1
    for: speed freeks
    unit: ['sustained hits 1: ranged']
  Delicious Eating Squigs:
    source: stratagem
    cp: 1
    for: rukkatrukk squigbuggies
    friendly: ['heal 3 wounds: own unit orks and own unit infantry']
pack:
  name: Kult of Speed
  points: 1
  enhancements:
    Competitive Streak:
      points: 15
      for: deffkilla wartrike
      rules:
        Competitive Streak: [reroll charge]
    Smoky Gubbinz:
      points: 10
      for: speed freeks and non-aircraft
      upgrade: true
      up_to: 3
      rules:
        Smoky Gubbinz:
          friendly: ['in cover: ranged and if it shelters behind the bearer']
