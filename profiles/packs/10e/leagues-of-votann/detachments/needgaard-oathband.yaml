# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Honour of the Hold:
    source: stratagem
    cp: 1
    for: leagues of votann
    unit: ['+1 ap: melee']
  Honour of the Hold (Yield points are spent):
    source: stratagem
    cp: 1
    for: leagues of votann
    unit: ['+1 ap: melee and if yield points are spent']
  Ancestral Sentence:
    source: stratagem
    cp: 1
    for: leagues of votann
    unit: ['sustained hits 1: ranged']
  Ancestral Sentence (Yield points are spent):
    source: stratagem
    cp: 1
    for: leagues of votann
    unit: ['sustained hits 2: ranged and if yield points are spent']
  HunTR's Mark:
    source: stratagem
    cp: 1
    for: leagues of votann
    unit: ['reroll hits of 1: ranged', 'reroll wounds of 1: ranged']
  Void Hardened:
    source: stratagem
    cp: 1
    for: leagues of votann
    unit: ['-1 ap taken: own unit fortify takeover', '-1 ap taken: non-own unit fortify takeover and if fortify takeover is on']
pack:
  name: Needgaârd Oathband
  enhancements:
    Oathbound Speculator:
      points: 30
      for: leagues of votann
      rules:
        Oathbound Speculator: [reroll wounds of 1, '+1 to wound: if used']
    Dead Reckoning: {points: 10, for: leagues of votann}
    Iron Ambassador:
      points: 5
      for: leagues of votann
      rules:
        Iron Ambassador (1 YP):
          bearer: ['+1 damage: ranged and if one point is spent']
        Iron Ambassador (2 YP):
          bearer: ['+2 damage: ranged and if two points are spent']
        Iron Ambassador (3 YP):
          bearer: ['+3 damage: ranged and if three points are spent']
    Ancestral Crest: {points: 15, for: leagues of votann}
  digests: {Martial Leverage: 9314eec259, Honour of the Hold: b45e3bab1a, Ancestral Sentence: d024e38f99, HunTR’s Mark: 4517c909c6, Ordered Retreat: dce057528e, Reactive Reprisal: de3945c438, Void Hardened: 63432d0947, Oathbound Speculator: 0cf3848cb4, Dead Reckoning: '7384804104', Iron Ambassador: 8795df73b0, Ancestral Crest: f6b9ada517}
