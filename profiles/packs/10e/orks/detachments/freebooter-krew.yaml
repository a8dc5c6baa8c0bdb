# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Here be Loot: ['sustained hits 1: own unit orks and own unit infantry/own unit mounted/own unit walker and if either unit is on the loot objective']
  Bash and Grab:
    source: stratagem
    cp: 1
    for: orks
    unit: ['reroll wounds: melee and if the target is on an objective']
  Deck Fraggers:
    source: stratagem
    cp: 1
    for: orks
    unit: ['blast: ranged and infantry']
  Rolling Loot-Heap:
    source: stratagem
    cp: 1
    for: flash gitz
    unit: ['anti-vehicle 4+: ranged']
pack:
  name: Freebooter Krew
  enhancements:
    Da Kaptin: {points: 10, for: warboss}
    Git-Spotter Squig:
      points: 20
      for: orks
      rules:
        Git-Spotter Squig: ['ignores cover: ranged']
    Bionik Workshop:
      points: 15
      for: big mek/painboy
      rules:
        Bionik Workshop (Bionik Arms): ['+1 strength: melee and if rolled']
        Bionik Workshop (Bionik Bonce): ['+1 skill: melee and if rolled']
    Razgit’s Magik Map: {points: 25, for: orks}
  digests: {Here be Loot: 7b6c695453, Bash and Grab: 4832cedf0d, Boardin’ Rush: 56bd276d92, Grab and Bash: 1c0b747943, Deck Fraggers: 6e87b288b2, Rolling Loot-Heap: 31cf808b09, Krump and Run: a1133ea630, Da Kaptin: 3323adf8b0, Git-Spotter Squig: 3dfd631948, Bionik Workshop: 6f49cb678e, Razgit’s Magik Map: b03a9e1d3f}
