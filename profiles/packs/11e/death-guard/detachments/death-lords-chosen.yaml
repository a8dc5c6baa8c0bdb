# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Deadly Vectors: ['D3 mortal wounds: if the target is afflicted and rolls low']
  Grim Reapers:
    source: stratagem
    cp: 1
    for: terminator
    unit: ['reroll hits: melee and non-monster/vehicle']
  Undying Spite:
    source: stratagem
    cp: 1
    for: terminator
    unit: [fight on death 4+]
  Mortarion's Teachings:
    source: stratagem
    cp: 1
    for: terminator
    unit: ['assault: ranged', 'heavy: ranged']
  Sickening Impact:
    source: stratagem
    cp: 1
    for: terminator
    unit: ['1 mortal wound on 2+ per model up to 6: melee and charged']
pack:
  name: Death Lord's Chosen
  points: 2
  enhancements:
    Face of Death: {points: 10, for: terminator}
    Vile Vigour: {points: 15, for: terminator}
    Warprot Talisman: {points: 30, for: terminator}
    Helm of The Fly King:
      points: 20
      for: terminator
      rules:
        Helm of The Fly King:
          leading: [lone operative 18]
  digests: {Deadly Vectors: bed0e81b74, Grim Reapers: b1a81acd25, Blooming Pestilence: fb6e3851ca, Signal Pox: 36a0ab7366, Undying Spite: f254360d71, Mortarion’s Teachings: 7edd86c30a, Sickening Impact: 6b2c694539, Face of Death: d3a28746ee, Vile Vigour: b3f015df5c, Warprot Talisman: 0dbbd3852d, Helm of The Fly King: 70a0313400}
