# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Death Begets Vengeance:
    source: stratagem
    cp: 1
    for: death company
    unit: ['+1 to wound: if the target destroyed a friendly unit']
pack:
  name: Wrath of the Doomed
  points: 1
  enhancements:
    On the Archtraitor's Bridge:
      points: 20
      for: death company
      rules:
        On the Archtraitor's Bridge:
          bearer: ['+2 attacks: melee']
    Instinctive Interception: {points: 10, for: death company}
