# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Assemblage of Might: ['+1 to wound: own adeptus custodes and own character and if the target is marked']
  Duty Unto Death:
    source: stratagem
    cp: 1
    for: adeptus custodes
    unit: [fight on death 3+, 'fight on death 2+: own character']
pack:
  name: Auric Champions
  points: 1
  enhancements:
    Shroud of the Hidden Blade:
      points: 20
      for: adeptus custodes
      rules:
        Shroud of the Hidden Blade:
          bearer: [stealth, lone operative]
    Superior Creation:
      points: 30
      for: adeptus custodes and infantry
      rules:
        Superior Creation:
          bearer: [gets back up on 2+, gets back up with 3 wounds]
    Inspirational Exemplar: {points: 10, for: adeptus custodes and infantry}
