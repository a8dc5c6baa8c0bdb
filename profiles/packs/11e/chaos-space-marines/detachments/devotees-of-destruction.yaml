# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Rain of Ruin: ['heavy: ranged and own unit havocs/own unit obliterators']
  Ruination's Bounty:
    source: stratagem
    cp: 1
    for: havocs/obliterators
    unit: ['lethal hits: ranged and if it made a dark pact', 'sustained hits 1: ranged and if it made a dark pact']
  Undying Hatred:
    source: stratagem
    cp: 1
    for: havocs/obliterators
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
pack:
  name: Devotees of Destruction
  points: 1
  enhancements:
    Pact of Destruction:
      points: 15
      for: warpsmith
      rules:
        Pact of Destruction: [reroll leadership tests, 'heal 3 wounds after a kill: ranged and non-overwatch and if it made a dark pact']
    Eye of Oblivion: {points: 20, for: warpsmith}
  digests: {Rain of Ruin: 352f149469, Ruination’s Bounty: eabcbfae12, Snare of Fire: 2c8fa705ff, Undying Hatred: e3e883d7b6, Pact of Destruction: 6ac670438b, Eye of Oblivion: 713c0160f1}
