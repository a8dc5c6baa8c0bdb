# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Combined Deployment: ['sustained hits 1: own unit adeptus astartes and if the target is marked and it disembarked']
pack:
  name: Gauntlet Task Force
  points: 1
  enhancements:
    Linebreaker Onslaught:
      points: 20
      for: adeptus astartes and infantry
      rules:
        Linebreaker Onslaught: ['reroll charge: if it disembarked']
    Damocles-class Uplink: {points: 15, for: captain}
