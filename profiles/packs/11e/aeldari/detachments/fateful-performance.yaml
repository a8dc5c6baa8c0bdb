# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Heroes' Fall:
    source: stratagem
    cp: 1
    for: harlequins
    unit: [fight on death 4+]
pack:
  name: Fateful Performance
  points: 1
  enhancements:
    A Foot in the Future:
      points: 15
      for: troupe master
      rules:
        A Foot in the Future: [reroll charge]
    Mistweave: {points: 20, for: harlequins and shadowseer}
  digests: {Acrobatic Onslaught: 51e8e4175b, Exit the Stage: a2776a74c5, Deceptive Feint: b3363d131e, Heroes’ Fall: 9867c34d9e, A Foot in the Future: 237a9b7082, Mistweave: 1cfbffc29c}
