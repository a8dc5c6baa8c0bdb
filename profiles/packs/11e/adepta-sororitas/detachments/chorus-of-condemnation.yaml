# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Devastating Reprise:
    source: stratagem
    cp: 1
    for: adepta sororitas and infantry and fly
    unit: ['devastating wounds: ranged and non-monster/vehicle and if the target is marked and was hit earlier']
  Harmonised Exorcism:
    source: stratagem
    cp: 1
    for: exorcist
    unit: ['+1 to hit: ranged and if the target is marked and a spotter is near it']
pack:
  name: Chorus of Condemnation
  points: 1
  enhancements:
    Symphonic Payload:
      points: 10
      for: exorcist
      upgrade: true
      up_to: 3
      rules:
        Symphonic Payload: [reroll attacks]
    Clarion of Urgency: {points: 15, for: adepta sororitas and canoness with jump pack}
  digests: {Angelic Judgement: 39439b7ec6, Devastating Reprise: a0e796484a, Harmonised Exorcism: 4fcef48c8c, Inspirational Battle canticles: 8c1fbe264c, Symphonic Payload: 8c22b3a346, Clarion of Urgency: 6b462ae825}
