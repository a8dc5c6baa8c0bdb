# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Stalking Wolves:
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    turn: opponents
    unit: ['stealth: ranged']
  Preytaker’s Eye (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: [lethal hits]
  Preytaker’s Eye (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adeptus astartes and infantry
    unit: [sustained hits 1]
  Armour of Contempt:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [-1 ap taken]
pack:
  name: Champions of Fenris
  enhancements:
    Wolves’ Wisdom: {points: 30, for: adeptus astartes and infantry}
    Foes’ Fate: {points: 15, for: adeptus astartes and terminator}
    Fangrune Pendant: {points: 15, for: adeptus astartes and terminator}
    Longstrider:
      points: 20
      for: adeptus astartes
      rules:
        Longstrider: [reroll charge]
  digests: {The Great Wolf Watches: fc9dd61d84, Chilling Howl: 512ad5eedc, Stalking Wolves: f89c4f2ba4, Onrushing Storm: 63fe58acf5, Preytaker’s Eye: 8c208b3e0c, Armour of Contempt: c866efd126, Runes of Claiming: 662ee760df, Wolves’ Wisdom: 81a7241fc6, Foes’ Fate: ccb1f205af, Fangrune Pendant: 0ff8357ea1, Longstrider: ef69616992}
