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
    Helm of The Fly King: {points: 20, for: terminator}
